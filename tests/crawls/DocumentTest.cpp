#include "support/Documents.h"
#include "support/Files.h"
#include "support/Forecast.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <csignal>

using namespace cw;
using namespace cw::test;

namespace {

HttpResponse file(const QByteArray &bytes, const QByteArray &type = "application/octet-stream")
{
    return {.body = bytes, .type = type};
}

} // namespace

class DocumentTest : public QObject
{
    Q_OBJECT

private slots:
    void publicDocumentsAreFoundByTheirPhrases()
    {
        if (!hasConformanceCases())
            QSKIP(noConformanceCases);
        const QJsonArray cases = QJsonDocument::fromJson(readFile(conformancePath("documents/expected.json"))).array();
        QCOMPARE(cases.size(), 17);
        TestSite site;
        QStringList links;
        for (const auto &entry : cases) {
            const QJsonObject expected = entry.toObject();
            links << '/' + expected["file"].toString();
            site.serve(links.last(), file(readFile(conformancePath("documents" + links.last())),
                                          expected["media_type"].toString().toUtf8()));
        }
        site.serve("/", page("home", links));
        TestCrawler crawler;
        crawler.crawl(site.url());
        for (const auto &entry : cases) {
            const QJsonObject expected = entry.toObject();
            const QString url = site.url('/' + expected["file"].toString());
            QVERIFY2(crawler.documents()[url].simplified().contains(expected["phrase"].toString()), qPrintable(url));
            QVERIFY2(crawler.search('"' + expected["phrase"].toString() + '"').contains(url), qPrintable(url));
            if (expected["title"].isString())
                QCOMPARE(crawler.row(url).title, expected["title"].toString());
        }
    }

    void textTitleAndLinksAreRead_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("type");
        QTest::addColumn<QString>("text");
        QTest::newRow("pdf") << pdfWith("A hyphen-) Tj T* (ated word") << "application/pdf"
                             << "A hyphenated word";
        QTest::newRow("docx") << docxWith("<w:p><w:t>Sp</w:t><w:t>lit</w:t><w:tab/><w:t>word</w:t><w:delText>gone</"
                                          "w:delText></w:p><w:p><w:t>Next</w:t></w:p>")
                              << "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
                              << "Split word\nNext";
        QTest::newRow("docx with a field")
            << docxWith("<w:p><w:instrText>HYPERLINK "
                        "&quot;/lin</w:instrText><w:instrText>ked&quot;</w:instrText><w:t>Field</w:t></w:p>",
                        "#top")
            << "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
            << "Field";
        QTest::newRow("ods")
            << zipOf({{"mimetype", "application/vnd.oasis.opendocument.spreadsheet"},
                      {"meta.xml", "<meta><title>A title</title></meta>"},
                      {"content.xml",
                       "<body> <cell><p>One<s/><a href='../linked'>two</a></p></cell><cell><p>3</p></cell></body>"}})
            << "application/vnd.oasis.opendocument.spreadsheet"
            << "One two\n3";
        QTest::newRow("epub")
            << zipOf({{"mimetype", "application/epub+zip"},
                      {"META-INF/container.xml", "<c><rootfile full-path='b/book.opf'/></c>"},
                      {"b/book.opf",
                       "<p><title>A title</title><item id='2' href='two.html' media-type='text/html'/><item id='1' "
                       "href='o%20ne.html' media-type='text/html'/><itemref idref='1'/><itemref idref='2'/></p>"},
                      {"b/o ne.html", "<p>First <a href='two.html'>chapter</a>"},
                      {"b/two.html", "<a href='" + m_site.url("/linked").toUtf8() + "'>Second</a>"}})
            << "application/epub+zip"
            << "First chapter\nSecond";
        QTest::newRow("rtf") << QByteArray(
                                    "{\\rtf1\\ansicpg1251{\\info{\\title A title}}\\'e4\\'e0 "
                                    "\\u8364?\\par{\\field{\\*\\fldinst HYPERLINK \"/linked\"}{\\fldrslt here}}}")
                             << "application/rtf"
                             << "да €\nhere";
    }

    void textTitleAndLinksAreRead()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, type);
        QFETCH(QString, text);
        m_site.serve("/", page("home", {"/download"}));
        m_site.serve("/download", file(bytes));
        m_site.serve("/linked", page("linked"));
        TestCrawler crawler;
        for (const QStringList &settings : {QStringList{"indexText=off"}, {"cachePolicy=cacheonly"}, {}})
            QCOMPARE(crawler.crawl(m_site.url(), settings).discovered(), 3);
        QCOMPARE(crawler.documents()[m_site.url("/download")], text);
        QCOMPARE(crawler.row(m_site.url("/download")).title, "A title");
        QCOMPARE(crawler.row(m_site.url("/download")).contentType, type);
        QCOMPARE(crawler.row(m_site.url("/linked")).referrer, m_site.url("/download"));
        QCOMPARE(mismatches(*previewOf(crawler, profileFor(m_site.url())).prediction, crawler), "");
    }

    void addressesInPlainTextAreLinks()
    {
        TestSite site;
        site.serve("/", plainText(QString("See %1. (Or %2), <%3> and [this](%4).")
                                      .arg(site.url("/a"), site.url("/b_(c)"), site.url("/d?e=1"), site.url("/f"))
                                      .toUtf8()));
        TestCrawler().crawl(site.url());
        QCOMPARE(site.pageTargets(), (QStringList{"/", "/a", "/b_(c)", "/d?e=1", "/f"}));
    }

    void eachBadFileFailsAloneWithItsReason()
    {
        if (findProgram("qpdf").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        const QTemporaryDir folder;
        writeFile(folder.filePath("open.pdf"), pdfWith("secret"));
        runTool("qpdf", {"--encrypt", "user", "owner", "256", "--", folder.filePath("open.pdf"),
                         folder.filePath("locked.pdf")});
        const QByteArray bomb = docxWith(QByteArray(40 << 20, ' '));
        QByteArray lyingBomb = bomb;
        // Bytes 24 to 27 of an entry in the central directory are its unpacked size, and 22 to 25 of its local header.
        lyingBomb[lyingBomb.lastIndexOf("PK\1\2") + 27] =
            lyingBomb[lyingBomb.indexOf("word/document.xml", lyingBomb.lastIndexOf("PK\3\4")) - 5] = 0;
        const QMap<QString, std::pair<QByteArray, QString>> files{
            {"/good.pdf", {pdfWith("good"), "indexed"}},
            {"/bomb.docx", {bomb, "document-too-large"}},
            {"/lying-bomb.docx", {lyingBomb, "document-too-large"}},
            {"/cut.pdf", {pdfWith("cut").left(500), "document-truncated"}},
            {"/cut.docx", {docxWith("").left(300), "document-truncated"}},
            {"/locked.pdf", {readFile(folder.filePath("locked.pdf")), "document-encrypted"}},
            {"/endless.pdf", {endlessPdf(), "document-timeout"}},
            {"/broken.docx", {docxWith("<w:p>"), "document-damaged"}},
            {"/error-page.pdf", {"<h1>Oops</h1>", "document-damaged"}}};
        TestSite site;
        site.serve("/", page("home", files.keys() << "/archive"));
        site.serve("/archive", file(zipOf({{"mimetype", "image/openraster"}})));
        for (const auto &[target, entry] : files.asKeyValueRange())
            site.serve(target, file(entry.first, "application/pdf"));
        TestCrawler crawler;
        QCOMPARE(crawler.crawl(site.url(), {"timeoutSeconds=5"}).state, CrawlState::Finished);
        for (const auto &[target, entry] : files.asKeyValueRange())
            QCOMPARE(target + ' ' + crawler.reason(site.url(target)), target + ' ' + entry.second);
        QCOMPARE(crawler.reason(site.url("/archive")), "unsupported-type");
    }

    void aDamagedUpdateLeavesTheLastGoodCopy()
    {
        TestSite site;
        site.serve("/", file(pdfWith("original")));
        TestCrawler crawler;
        crawler.crawl(site.url());
        site.serve("/", file(pdfWith("newer").left(400)));
        crawler.crawl(site.url());
        QCOMPARE(crawler.reason(site.url()), "document-truncated");
        QCOMPARE(crawler.search("original").size(), 1);
    }

    void helpersAreKeptAndReplaced()
    {
        TestSite site;
        site.serve("/", page("home", numbered("/doc/", 40)));
        site.serveOthers([](const HttpRequest &request) { return file(pdfWith(request.target.toUtf8(), "/")); });
        QCOMPARE(TestCrawler().crawl(site.url()).count(Outcome::Indexed), 41);
        const QList<int> helpers = descendantsWith("crawlwright-helper");
        QVERIFY(!helpers.isEmpty() && helpers.size() <= 8);
        for (const int helper : helpers)
            kill(helper, SIGKILL);
        QCOMPARE(TestCrawler().crawl(site.url()).count(Outcome::Indexed), 41);
    }

    void terminatingDoesNotWaitForADocument()
    {
        TestSite site;
        site.serve("/", page("home", {"/endless.pdf", "/later"}));
        site.serve("/endless.pdf", file(endlessPdf()));
        site.serve("/later", page("later"));
        TestCrawler crawler;
        const QString handle = crawler.start(site.url(), {"timeoutSeconds=86400"});
        QTRY_COMPARE_WITH_TIMEOUT(crawler.status(handle).pages, 2, 60'000);
        crawler.send({.command = Command::Terminate, .handle = handle});
        QCOMPARE(crawler.damage(), "");
        QCOMPARE(crawler.reason(site.url("/endless.pdf")), "queued");
    }

    void htmlOnlyLoadsNoDocument()
    {
        TestSite site;
        site.serve("/", page("home", {"/a.PDF", "/download"}));
        site.serve("/download", file(pdfWith("text", "/")));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"contentTypes=html"});
        QCOMPARE(crawler.reason(site.url("/a.PDF")), "documents-off");
        QCOMPARE(crawler.reason(site.url("/download")), "html-only");
    }

    void mediaAreFoundByNameLabelTypeAndSize()
    {
        TestSite site;
        const auto serveHome = [&site](const QByteArray &alt) {
            site.serve(
                "/",
                HttpResponse{
                    .body =
                        "<img src=/red-kite.png alt='" + alt +
                        "'><a href=/get?id=1>An interview</a><video title='Spring tide'><source src=/moved.mp4></video>"
                        "<a href=/large.jpg><img src=/small.jpg alt=Heron></a><script src=/app.js></script>"});
        };
        serveHome("A bird of prey");
        site.serve("/red-kite.png", file(QByteArray(1234, 'x'), "image/png"));
        site.serve("/get?id=1", file("sound", "audio/mpeg"));
        site.serve("/moved.mp4", redirect("/film.mp4"));
        site.serve("/film.mp4", file(QByteArray(5'000'000, 'x'), "video/mp4"));
        for (const char *target : {"/large.jpg", "/small.jpg"})
            site.serve(target, file("picture", "image/jpeg"));
        TestCrawler crawler;
        const QStringList settings{"indexMedia=on", "maxBodyBytes=100000"};
        QCOMPARE(crawler.crawl(site.url(), settings).count(Outcome::Indexed), 6);
        for (const char *query : {"kite", "prey", "type:image/png", "size_i:1234"})
            QCOMPARE(crawler.search(query), QStringList{site.url("/red-kite.png")});
        QCOMPARE(crawler.search("interview audio"), QStringList{site.url("/get?id=1")});
        QCOMPARE(crawler.search("tide size_i:[4000000 TO *]"), QStringList{site.url("/film.mp4")});
        QCOMPARE(crawler.search("heron").size(), 2);
        QCOMPARE(site.requestCount("/app.js"), 0);
        QCOMPARE(mismatches(*previewOf(crawler, profileFor(site.url(), settings)).prediction, crawler), "");

        serveHome("A raptor");
        crawler.crawl(site.url(), settings + QStringList{"crawlingDepth=0"});
        QCOMPARE(crawler.row(site.url("/red-kite.png")).status, 304);
        QCOMPARE(crawler.search("raptor kite").size(), 1);
        QCOMPARE(crawler.search("prey").size(), 0);
        QCOMPARE(crawler.damage(), "");
    }

private:
    TestSite m_site;
};

QTEST_GUILESS_MAIN(DocumentTest)
#include "DocumentTest.moc"
