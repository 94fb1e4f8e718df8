#include "support/Cli.h"
#include "support/Files.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

#include <csignal>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int patience = 30'000;

QStringList crawlOf(const TestSite &site)
{
    return {"crawl", site.url(), "--preset", "own-site", "--set", "MaxSameHostInQueue=2"};
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

private slots:
    void crawlsSearchesAndExports()
    {
        TestSite site;
        site.serve("/", page("=home", {"/a", "http://other.test/"}));
        site.serve("/a", page("high water at noon"));
        const Cli cli;
        const CliResult crawl = cli.run({"crawl", site.url()});
        QCOMPARE(crawl.exit, 0);
        QCOMPARE(crawl.object()["state"], "finished");
        QCOMPARE(crawl.object()["discovered"], 3);
        QCOMPARE(countOf(crawl.object(), "indexed"), 2);
        QCOMPARE_GE(site.smallestGap().count(), 250);
        QCOMPARE(QFile::permissions(cli.workspace().databaseFile()) & (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());

        const QJsonObject hit = cli.run({"search", "\"water at noon\""}).object();
        QCOMPARE(hit["url"], site.url("/a"));
        QCOMPARE(hit["snippet"], "high water at noon");

        const QJsonObject rejected = cli.run({"export", "urls"}).objects().last();
        QCOMPARE(rejected["outcome"], "rejected");
        QCOMPARE(rejected["option"], "range");
        QCOMPARE(rejected["referrer"], site.url());
        QVERIFY(rejected["status"].isNull());
        QCOMPARE(cli.run({"export", "links"}).object()["to"], site.url("/a"));

        const QString handle = crawl.object()["handle"].toString();
        QCOMPARE(cli.run({"export", "documents", "--crawl", handle, "--format", "csv", "-o", cli.path("d.csv")}).exit,
                 0);
        QVERIFY(readFile(cli.path("d.csv")).contains(",'=home,"));
        QCOMPARE(cli.run({"export", "urls", "--crawl", "nosuch", "-o", cli.path("d.csv")}).exit, 1);
        QVERIFY(readFile(cli.path("d.csv")).contains(",'=home,"));
        QCOMPARE(cli.run({"status", handle}).object()["hosts"][0]["host"], "127.0.0.1");
    }

    void checkPrintsAProfileThatReadsBack()
    {
        const Cli cli;
        const CliResult first = cli.run({"check", "a.test", "--set", "delayMs=7", "--preset", "own-site"});
        QCOMPARE(QJsonDocument::fromJson(first.output)["options"]["delayMs"], 7);
        QVERIFY(first.errors.contains("limited to 4 at a time and 100 ms"));
        writeFile(cli.path("p.crawl.json"), first.output);
        QCOMPARE(cli.run({"check", "--profile", cli.path("p.crawl.json")}).output, first.output);
        QVERIFY(!cli.workspace().exists());
    }

    void badInputIsNamedAndNothingStarts_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("mention");
        QTest::newRow("URL") << QStringList{"ht!tp://x y"} << "ht!tp://x y";
        QTest::newRow("pattern") << QStringList{"--set", "mustmatch=.*", "--set", "mustmatch=(a"}
                                 << "mustmatch, line 2";
        QTest::newRow("option") << QStringList{"--set", "colour=red"} << "colour";
        QTest::newRow("value") << QStringList{"--set", "range=far"} << "range: \"far\"";
        QTest::newRow("preset") << QStringList{"--preset", "quick"} << "quick";
        QTest::newRow("profile") << QStringList{"--profile", "absent.json"} << "absent.json";
        QTest::newRow("flag") << QStringList{"--limit", "3"} << "--limit";
    }

    void badInputIsNamedAndNothingStarts()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, mention);
        const TestSite site;
        const Cli cli;
        const CliResult result = cli.run(QStringList{"crawl", site.url()} + arguments);
        QCOMPARE(result.exit, 2);
        QVERIFY2(result.errors.contains(mention), qPrintable(result.errors));
        QCOMPARE(site.mostInFlight(), 0);
        QVERIFY(!cli.workspace().exists());
    }

    void anUnusableWorkspaceIsNamedAndUntouched()
    {
        const TestSite site;
        Cli cli;
        const QByteArray garbage(5000, 'x');
        writeFile(cli.path("file"), garbage);
        QVERIFY(QDir().mkdir(cli.path("damaged")));
        writeFile(cli.path("damaged/workspace.sqlite"), garbage);
        for (const char *name : {"file", "file/below", "damaged"}) {
            cli.setWorkspace(cli.path(name));
            for (const QStringList &command : {QStringList{"crawl", site.url()}, QStringList{"search", "x"}}) {
                const CliResult result = cli.run(command);
                QCOMPARE(result.exit, 1);
                QVERIFY2(result.errors.contains(cli.path(name)), qPrintable(result.errors));
            }
        }
        QCOMPARE(readFile(cli.path("damaged/workspace.sqlite")), garbage);
        QCOMPARE(site.mostInFlight(), 0);
    }

    void exitStatusTellsHowItEnded()
    {
        TestSite site;
        site.serveTree(5);
        site.serve("/missing", HttpResponse{.status = 404});
        const Cli cli;
        QCOMPARE(cli.run(crawlOf(site) << "--set"
                                       << "maxPages=2")
                     .exit,
                 0);
        const CliResult strict = cli.run(crawlOf(site) << "--set"
                                                       << "maxPages=2"
                                                       << "--strict");
        QCOMPARE(strict.exit, 4);
        QVERIFY(strict.errors.contains(strict.object()["attention"][0].toString()));
        const CliResult missing = cli.run({"crawl", site.url("/missing")});
        QCOMPARE(missing.exit, 1);
        QVERIFY(missing.errors.contains("404"));
    }

    void ctrlCPausesAndResumeFinishes()
    {
        TestSite site;
        site.serveTree(100, Milliseconds(60));
        const Cli cli;
        const auto process = cli.launch(crawlOf(site));
        QTRY_VERIFY_WITH_TIMEOUT(site.pageRequests().size() >= 3, patience);
        kill(pid_t(process->processId()), SIGINT);
        const CliResult paused = Cli::finish(*process);
        QCOMPARE(paused.exit, 3);
        QCOMPARE(paused.object()["state"], "paused");

        const CliResult resumed =
            cli.run({"resume", paused.object()["handle"].toString(), "--set", "MaxSameHostInQueue=16"});
        QCOMPARE(resumed.exit, 0);
        QCOMPARE(countOf(resumed.object(), "indexed"), 100);
        QCOMPARE(site.pageRequests().size(), 100);
    }

    void otherProcessesCommandTheOwner()
    {
        TestSite site;
        site.serveTree(100'000, Milliseconds(30));
        const Cli cli;
        const auto owner = cli.launch(crawlOf(site));
        QTRY_VERIFY_WITH_TIMEOUT(!site.pageRequests().empty(), patience);
        const QString handle = cli.newestCrawl()["handle"].toString();

        QCOMPARE(cli.run({"pause", handle}).object()["state"], "paused");
        QCOMPARE(cli.run({"status", handle}).object()["hosts"][0]["waitingFor"], "paused");
        QVERIFY(!owner->waitForFinished(500));
        QCOMPARE(cli.run({"resume", handle}).object()["state"], "running");
        QTRY_COMPARE_WITH_TIMEOUT(cli.run({"search", "word0"}).object()["url"], site.url(), patience);
        QCOMPARE(cli.run({"terminate", "--all"}).object()["state"], "terminated");
        QCOMPARE(Cli::finish(*owner).exit, 3);
    }

    void aGuestsCrawlOutlivesTheOwner()
    {
        TestSite first;
        TestSite second("127.0.0.2");
        first.serveTree(100'000, Milliseconds(30));
        second.serveTree(120, Milliseconds(30));
        const Cli cli;
        const auto owner = cli.launch(crawlOf(first));
        QTRY_VERIFY_WITH_TIMEOUT(!first.pageRequests().empty(), patience);
        const auto guest = cli.launch(crawlOf(second));
        QTRY_VERIFY_WITH_TIMEOUT(second.pageRequests().size() >= 3, patience);
        kill(pid_t(owner->processId()), SIGINT);
        QCOMPARE(Cli::finish(*owner).exit, 3);

        const CliResult finished = Cli::finish(*guest);
        QCOMPARE(finished.exit, 0);
        QCOMPARE(countOf(finished.object(), "indexed"), 120);
        QCOMPARE(second.pageRequests().size(), 120);
        QCOMPARE(cli.run({"status"}).objects().last()["state"], "paused");
    }

    void killingLosesNothing()
    {
        constexpr int pages = 1500;
        TestSite site;
        site.serveTree(pages, Milliseconds(5));
        const Cli undisturbed;
        QCOMPARE(undisturbed.run({"crawl", site.url(), "--preset", "own-site"}).exit, 0);

        const quint32 seed = QRandomGenerator::global()->generate();
        qInfo("seed %u", seed);
        QRandomGenerator random(seed);
        const Cli cli;
        QStringList command = crawlOf(site);
        for (int round = 0; round < 4; ++round) {
            site.clearLog();
            const auto process = cli.launch(command);
            const auto requests = size_t(random.bounded(1, pages / 4));
            while (site.pageRequests().size() < requests && !process->waitForFinished(1)) {
            }
            process->kill();
            QCOMPARE(Cli::finish(*process).exit, -1);
            const QJsonObject crawl = cli.newestCrawl();
            QCOMPARE(crawl["state"], "paused");
            command = QStringList{"resume", crawl["handle"].toString()};
        }

        const QStringList committed = cli.documents().keys();
        QTest::qWait(100); // The server may still be answering the process that was killed.
        site.clearLog();
        QCOMPARE(cli.run(command).exit, 0);
        QCOMPARE(qsizetype(site.pageRequests().size()), pages - committed.size());
        QCOMPARE(cli.documents().size(), pages);
        QVERIFY(cli.documents() == undisturbed.documents());
        QCOMPARE(findDamage(cli.workspace()), "");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
