#include "publish/SitemapWriter.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestSite.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QTest>
#include <QXmlStreamReader>

using namespace cw;
using namespace cw::test;

namespace {

const QString pythonDocs = "/usr/share/doc/python3.11/html";

QStringList locationsIn(const QByteArray &file)
{
    QStringList found;
    QXmlStreamReader xml(file);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"loc")
            found << xml.readElementText();
    }
    return xml.hasError() ? QStringList{xml.errorString()} : found;
}

} // namespace

class ExportTest : public QObject
{
    Q_OBJECT

private slots:
    void anIndependentReaderFindsTheServedFilesInOurWarc()
    {
        const QString python = toolPath("warcio/bin/python");
        if (!Nginx::isInstalled() || !QFile::exists(python) || !QFile::exists(pythonDocs))
            SKIP_FOR_MISSING_PROGRAM();
        // HTTP/2 and gzip, neither of which the record may claim.
        const Nginx server(pythonDocs, Nginx::Security::Tls);
        const QString origin = "https://site.test:" + server.port();
        Cli cli;
        cli.setVariable("SSL_CERT_FILE", server.certificateFile());
        const QJsonObject crawl = cli.run({"crawl", origin + "/tutorial", "--preset", "own-site", "--preset", "section",
                                           "--set", "hostOverrides=site.test=127.0.0.1"})
                                      .object();
        QCOMPARE(cli.run({"export", "warc", "-o", cli.path("site.warc.gz")}).exit, 0);
        runTool(python,
                {sourcePath("tests/support/read_warc.py"), cli.path("site.warc.gz"), cli.path("records.jsonl")});

        QList<QJsonObject> records = parseJsonLines(readFile(cli.path("records.jsonl")));
        QCOMPARE(records.takeFirst()["type"], "warcinfo");
        QCOMPARE(records.takeFirst()["status"], 301);
        QVERIFY(records.size() > 10 && records.size() == countOf(crawl, "indexed"));
        for (const QJsonObject &record : std::as_const(records)) {
            const QString path = record["url"].toString().mid(origin.size());
            const QByteArray served = readFile(pythonDocs + path + (path.endsWith('/') ? "index.html" : ""));
            QVERIFY(record["version"] == "WARC/1.1" && record["type"] == "response" && record["status"] == 200 &&
                    record["alone"] == true);
            QVERIFY2(QByteArray::fromBase64(record["body"].toString().toLatin1()) == served, qPrintable(path));
            QCOMPARE(record["digest"].toString(),
                     "sha256:" + QCryptographicHash::hash(served, QCryptographicHash::Sha256).toHex());
        }
    }

    void crawledTextBreaksNoFormat()
    {
        TestSite site;
        site.serve("/",
                   HttpResponse{.body = "<html lang=en-GB><title>=cmd|'/c calc'!A1</title><h2>Tides</h2><a "
                                        "href='/a&b]]>'>@SUM(1)</a><a href=/gone>+1</a><a href=//far.invalid/x></a>"});
        site.serve("/a&b]]%3E", page("odd"));
        const Cli cli;
        cli.run({"crawl", site.url(), "--preset", "own-site"});
        QVERIFY(cli.run({"export", "pages", "--format", "csv"}).output.contains(",'=cmd|"));
        QVERIFY(cli.run({"export", "broken", "--format", "csv"}).output.contains(",'+1,404,"));
        QVERIFY(cli.run({"search", "tides", "--format", "csv"}).output.contains(",'=cmd|"));
        QCOMPARE(locationsIn(cli.run({"export", "sitemap"}).output), QStringList({site.url(), site.url("/a&b]]%3E")}));

        const QList<QJsonObject> lines = cli.run({"export", "documents", "--format", "yacy"}).objects();
        QVERIFY(lines.size() == 4 && lines[0] == QJsonObject({{"index", QJsonObject()}}));
        const QJsonObject expected{{"url_s", site.url()},
                                   {"h2_txt", QJsonArray{"Tides"}},
                                   {"collection_sxt", QJsonArray{"user"}},
                                   {"language_s", "en"},
                                   {"httpstatus_i", 200},
                                   {"inboundlinkscount_i", 2},
                                   {"outboundlinks_urlstub_sxt", QJsonArray{"far.invalid/x"}}};
        for (const QString &field : expected.keys())
            QCOMPARE(lines[1][field], expected[field]);
    }

    void aFailedExportLeavesTheOldFile()
    {
        TestSite site;
        site.serveTree(2);
        const Cli cli;
        cli.run({"crawl", site.url(), "--preset", "own-site", "--set", "storeHTCache=off"});
        writeFile(cli.path("out"), "precious");
        QVERIFY(cli.run({"export", "warc", "-o", cli.path("out")}).errors.contains("storeHTCache"));
        QVERIFY(cli.run({"export", "sitemap", "--host", "other.test", "-o", cli.path("out")})
                    .errors.contains("other.test"));
        QCOMPARE(readFile(cli.path("out")), "precious");
        QCOMPARE(cli.run({"export", "urls", "--format", "yacy"}).exit, 2);
        QCOMPARE(cli.run({"export", "urls", "-o", cli.workspace().databaseFile()}).exit, 2);
    }

    void aSitemapIsSplitAtTheProtocolsLimits_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("padding");
        QTest::newRow("50,000 URLs") << 50'001 << 0;
        QTest::newRow("50 MB") << 27'000 << 2000;
    }

    void aSitemapIsSplitAtTheProtocolsLimits()
    {
        QFETCH(int, count);
        QFETCH(int, padding);
        const QTemporaryDir folder;
        Output output(folder.filePath("my map.xml"));
        SitemapWriter sitemap(output, {});
        const std::string start = "https://a.test/" + std::string(size_t(padding), 'x');
        for (int number = 0; number < count; ++number)
            QVERIFY(sitemap.add(Url::parse(start + std::to_string(number)).value_or(Url()), std::nullopt));
        sitemap.finish();
        QVERIFY(!QFile::exists(folder.filePath("my map-1.xml")));
        output.commit();
        QCOMPARE(locationsIn(readFile(output.path())),
                 QStringList({"https://a.test/my%20map-1.xml", "https://a.test/my%20map-2.xml"}));
        const QByteArray first = readFile(folder.filePath("my map-1.xml"));
        const qsizetype inFirst = locationsIn(first).size();
        QVERIFY(inFirst <= 50'000 && first.size() <= 52'428'800);
        QCOMPARE(inFirst + locationsIn(readFile(folder.filePath("my map-2.xml"))).size(), count);
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "ExportTest.moc"
