#include "support/Cli.h"
#include "support/Files.h"
#include "support/Nginx.h"
#include "support/Server.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QStringList htmlPagesIn(const QStringList &log)
{
    QStringList pages = log.filter(QRegularExpression(R"(^200 .*\.html$)"));
    pages.sort();
    return pages;
}

} // namespace

class RealServerTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (!Nginx::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
    }

    void speaksHttp2WithCompressionOverVerifiedTls()
    {
        Cli cli;
        QVERIFY(QDir().mkdir(cli.path("site")));
        writeFile(cli.path("site/index.html"), "<title>Safe</title><p>A secure page</p><a href=large.html></a>");
        writeFile(cli.path("site/large.html"), QByteArray(2'000'000, 'x'));
        const Nginx nginx(cli.path("site"), Nginx::Security::Tls);
        const auto crawl = [&](const QString &host) {
            return cli.run({"crawl", "https://" + host + ':' + nginx.port(), "--preset", "own-site", "--set",
                            "hostOverrides=" + host + "=127.0.0.1", "--set", "maxBodyBytes=1000000"});
        };

        const CliResult untrusted = crawl("site.test");
        QCOMPARE(untrusted.exit, 1);
        QVERIFY2(untrusted.errors.contains("certificate"), qPrintable(untrusted.errors));
        cli.setVariable("SSL_CERT_FILE", nginx.certificateFile());
        QCOMPARE(crawl("misnamed.test").exit, 1);
        QCOMPARE(nginx.takeLog(), QStringList());

        QCOMPARE(crawl("site.test").exit, 0);
        QCOMPARE(cli.documents().values(), QStringList{"A secure page"});
        QVERIFY(nginx.takeLog().contains("200 HTTP/2.0 gzip /"));
        // The limit is on the size after decompression.
        QCOMPARE(cli.run({"export", "urls"}).objects().last()["reason"], "too-large");
    }

    void loadsThePagesThatWgetLoads_data()
    {
        QTest::addColumn<QString>("root");
        QTest::addColumn<QString>("phrase");
        QTest::addColumn<QString>("page");
        QTest::newRow("postgresql-doc-15") << "/usr/share/doc/postgresql-doc-15/html"
                                           << "reclaims storage occupied by dead tuples"
                                           << "/sql-vacuum.html";
        QTest::newRow("python3.11-doc") << "/usr/share/doc/python3.11/html"
                                        << "maintaining a list in sorted order without having to sort"
                                        << "/library/bisect.html";
        QTest::newRow("openjdk-17-doc") << "/usr/share/doc/openjdk-17-jre-headless/api"
                                        << "constant amortized time cost"
                                        << "/java.base/java/util/ArrayList.html";
    }

    void loadsThePagesThatWgetLoads()
    {
        QFETCH(QString, root);
        QFETCH(QString, phrase);
        QFETCH(QString, page);
        if (!QFile::exists(root + "/index.html"))
            SKIP_FOR_MISSING_PROGRAM();
        const Nginx nginx(root, Nginx::Security::Plain);
        const QString origin = "http://127.0.0.1:" + nginx.port();
        const Cli cli;

        QProcess wget;
        wget.start("wget", {"--no-config", "--no-proxy", "-q", "-r", "-l", "inf", "-P", cli.path("mirror"),
                            origin + "/index.html"});
        QVERIFY(wget.waitForFinished(300'000));
        QStringList expected = htmlPagesIn(nginx.takeLog());
        expected.removeDuplicates();
        QVERIFY(expected.size() > 500);

        QCOMPARE(cli.run({"crawl", origin + "/index.html", "--preset", "own-site"}).exit, 0);
        QStringList log = nginx.takeLog();
        QCOMPARE(htmlPagesIn(log), expected);
        QCOMPARE(log.removeDuplicates(), 0);
        QCOMPARE(cli.run({"search", '"' + phrase + '"'}).object()["url"], origin + page);
        qInfo("%d pages", int(expected.size()));
    }
};

QTEST_GUILESS_MAIN(RealServerTest)
#include "RealServerTest.moc"
