#include "support/Cli.h"
#include "support/Files.h"
#include "support/TestSite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace cw;
using namespace cw::test;

class PlanCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void probePreviewAndExplainTestAProfile()
    {
        TestSite site;
        site.serveTree(7);
        const Cli cli;
        const QStringList pinned{site.url(), "--set", "expectIndexed=" + site.url("/3")};
        const CliResult unmapped = cli.run(QStringList{"preview"} + pinned);
        QVERIFY(unmapped.exit == 0 && unmapped.errors.contains("cannot be checked yet"));
        QCOMPARE(unmapped.object()["outcome"].toString(), "unknown");
        const QString handle = cli.run({"probe", site.url(), "--preset", "own-site"}).object()["handle"].toString();
        QVERIFY(cli.documents().isEmpty());
        site.close();

        const CliResult passing = cli.run(QStringList{"preview"} + pinned);
        QCOMPARE(passing.exit, 0);
        QCOMPARE(passing.objects().size(), 7);
        QCOMPARE(passing.object()["outcome"].toString(), "indexed");
        const CliResult failing = cli.run(QStringList{"preview", "--set", "mustnotmatch=.*/1"} + pinned);
        QVERIFY(failing.exit == 1 && failing.errors.contains("must be indexed, but is not"));
        QCOMPARE(cli.run({"preview", "--crawl", handle, "--set", "crawlingDepth=1"}).output.count("too-deep"), 4);
        QCOMPARE(cli.run({"preview", site.url(), "--crawl", "nosuch"}).exit, 1);

        const QJsonObject planned =
            cli.run({"explain", site.url("/3"), site.url(), "--set", "crawlingDepth=1"}).object();
        QCOMPARE(planned["option"].toString(), "crawlingDepth");
        QCOMPARE(planned["path"].toVariant().toStringList(), (QStringList{site.url(), site.url("/1"), site.url("/3")}));
        QCOMPARE(planned["steps"][0]["verdict"].toString(), "passed");
        QCOMPARE(cli.run({"explain", site.url("/3")}).object()["reason"].toString(), "indexing-off");
    }

    void regexUsesTheEnginesMatcherAndOffersACorrection()
    {
        const Cli cli;
        const QList<QJsonObject> results =
            cli.run({"regex", ".*/(\\d+)", "http://A.test/12", "http://a.test/12/"}).objects();
        QCOMPARE(results[0]["matches"], true);
        QCOMPARE(results[0]["groups"], QJsonArray{"12"});
        QCOMPARE(results[1]["matches"], false);
        QVERIFY(cli.run({"regex", "science", "http://a.test/science"}).errors.contains(".*science.*"));
        const CliResult glob = cli.run({"regex", "*.pdf", "a.pdf"});
        QCOMPARE(glob.exit, 2);
        QVERIFY(glob.errors.contains(".*\\.pdf"));
    }

    void importWritesProfilesAndStartsNothing()
    {
        TestSite site;
        site.serveTree(3);
        const Cli cli;
        const QByteArray call = "/Crawler_p.html?crawlingstart=1&crawlingDepth=0&crawlingURL=" + site.url().toUtf8();
        writeFile(cli.path("calls.txt"), call + "\n" + call + "&mustmatch=(a\n" + call + "&colour=red\n");
        const CliResult result =
            cli.run({"import", cli.path("calls.txt"), cli.path("absent.txt"), "-o", cli.path("out")});
        QCOMPARE(result.exit, 2);
        QVERIFY(result.errors.contains("calls.txt, line 2") && result.errors.contains("absent.txt"));
        QCOMPARE(QDir(cli.path("out")).entryList(QDir::Files).size(), 2);
        QVERIFY(result.objects()[2]["notes"].toVariant().toStringList().join(' ').contains("colour"));
        QCOMPARE(site.mostInFlight(), 0);

        QCOMPARE(countOf(cli.run({"crawl", "--profile", result.object()["file"].toString()}).object(), "indexed"), 1);
        QCOMPARE(cli.run({"check", "--profile", cli.path("calls.txt")}).exit, 2);
    }

    void checkExportsAndNamesTheWorkspacesRules()
    {
        const Cli cli;
        QCOMPARE(cli.run({"exclusions", "--add", "(bad"}).exit, 2);
        QCOMPARE(cli.run({"exclusions", "--add", ".*/logout", "--add", "x"}).objects().size(), 2);
        QCOMPARE(cli.run({"exclusions", "--remove", "x"}).objects().size(), 1);

        const QStringList plan{"check", "a.test", "--preset", "section", "--set", "vocabulary_author_class=by"};
        const CliResult call = cli.run(plan + QStringList{"--format", "yacy"});
        QVERIFY(call.errors.contains(".*/logout"));
        writeFile(cli.path("call"), call.output);
        QCOMPARE(cli.run({"check", "--profile", cli.path("call")}).output, cli.run(plan).output);
        QCOMPARE(
            cli.run(plan + QStringList{"--format", "command"}).output,
            "crawlwright-cli crawl --set crawlingURL=a.test --set range=subpath --set vocabulary_author_class=by\n");
    }

    void checkReadsTheList()
    {
        const Cli cli;
        writeFile(cli.path("list.csv"), "Name;URL\r\nA;a.test\r\nB;???\r\n");
        const QStringList plan{"check", "--set", "crawlingMode=file", "--set"};
        const CliResult result = cli.run(plan + QStringList{"crawlingFile=" + cli.path("list.csv")});
        QCOMPARE(result.exit, 0);
        QVERIFY(result.errors.contains("Line 3"));
        QCOMPARE(cli.run(plan + QStringList{"crawlingFile=" + cli.path("absent")}).exit, 2);
    }

    void inspectAsksAndStoresNothing()
    {
        TestSite site;
        site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /no"));
        site.serveTree(1);
        const Cli cli;
        const QList<QJsonObject> rows = cli.run({"inspect", site.url(), site.url("/no")}).objects();
        QCOMPARE(rows[0]["contentType"], "text/html");
        QCOMPARE(rows[0]["delayMs"], 250);
        QCOMPARE(rows[1]["allowed"], false);
        QVERIFY(!cli.workspace().exists());
    }

    void removalsWaitForYesOrApprove()
    {
        TestSite site;
        const Cli cli;
        const QStringList crawl{"crawl", site.url(), "--preset", "own-site", "--set", "deleteold=on"};
        site.serveTree(5);
        cli.run(crawl);
        site.serveTree(4);
        const QJsonObject waiting = cli.run(crawl).object();
        QCOMPARE(waiting["removals"], 1);
        QCOMPARE(cli.documents().size(), 5);
        QCOMPARE(cli.run({"approve", waiting["handle"].toString()}).exit, 0);
        QCOMPARE(cli.documents().size(), 4);
        site.serveTree(3);
        QCOMPARE(cli.run(crawl + QStringList{"--yes", "--strict"}).exit, 0);
        QCOMPARE(cli.documents().size(), 3);
    }

    void aCrawlIsPreviewedAfterItsListIsGone()
    {
        TestSite site;
        site.serve("/", page("home"));
        const Cli cli;
        writeFile(cli.path("list"), site.url().toUtf8());
        const QString handle =
            cli.run({"crawl", "--set", "crawlingMode=file", "--set", "crawlingFile=" + cli.path("list")})
                .object()["handle"]
                .toString();
        QVERIFY(QFile::remove(cli.path("list")));
        QCOMPARE(cli.run({"preview", "--crawl", handle}).object()["outcome"], "indexed");
    }
};

QTEST_GUILESS_MAIN(PlanCommandsTest)
#include "PlanCommandsTest.moc"
