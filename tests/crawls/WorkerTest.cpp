#include "engine/Lease.h"
#include "net/secrets/MessageCipher.h"
#include "support/Cli.h"
#include "support/Documents.h"
#include "support/RedisServer.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QJsonArray>
#include <QTest>

#include <csignal>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int patience = 120'000;
constexpr int hostCount = 12;
constexpr int pagesPerHost = 25;
constexpr Milliseconds delay(120);

HttpResponse generate(const HttpRequest &request)
{
    const QString host = request.headers["host"].section(':', 0, 0);
    if (request.target == "/moved")
        return redirect("/1", 301);
    if (request.target == "/gone")
        return {.status = 404};
    if (request.target == "/manual.pdf")
        return {.body = pdfWith("A manual", "/1"), .type = "application/pdf"};
    HttpResponse response =
        page(host + request.target, request.target == "/" ? numbered("/", pagesPerHost - 2) << "/moved"
                                                                                            << "/gone"
                                                                                            << "/manual.pdf"
                                                          : QStringList());
    response.body +=
        "<html lang=de><meta name=description content=Über><h1>Heading</h1><time datetime=2026-03-02></time>";
    response.delay = Milliseconds(10);
    return response;
}

/// All that is exported of each document, but for when it was loaded.
QMap<QString, QJsonObject> documentsOf(const Cli &cli)
{
    QMap<QString, QJsonObject> documents;
    for (QJsonObject fields : cli.run({"export", "documents", "--format", "yacy"}).objects()) {
        fields.remove("load_date_dt");
        fields.remove("last_modified");
        if (fields.contains("url_s"))
            documents[fields["url_s"].toString()] = fields;
    }
    return documents;
}

} // namespace

class WorkerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!RedisServer::isInstalled())
            SKIP_FOR_MISSING_PROGRAM();
        m_site.serveOthers(generate);
        const Cli local;
        local.run(plan() << "--set"
                         << "delayMs=0");
        m_expected = documentsOf(local);
        QCOMPARE(m_expected.size(), hostCount * pagesPerHost);
    }

    void init()
    {
        m_site.clearLog();
        m_redis = std::make_unique<RedisServer>("sesame");
        m_cli = std::make_unique<Cli>();
        m_cli->setVariable(redisPasswordVariable, "sesame");
        QCOMPARE(m_cli->run({"settings", "--set", "redis=" + m_redis->url()}).exit, 0);
        for (auto &worker : m_workers)
            worker = m_cli->launch({"worker", "--redis", m_redis->url(), "--connections", "4"});
    }

    void cleanup() { endWorkers(); }

    void threeWorkersGiveTheDocumentsOfALocalCrawl()
    {
        const auto crawl = startAndWait();
        QTRY_VERIFY_WITH_TIMEOUT(workersWithPages() == 3, patience);
        QCOMPARE(Cli::finish(*crawl).exit, 0);
        checkResult();
        QCOMPARE(m_site.pageRequests().size(), hostCount * (pagesPerHost + 2));
        m_workers[0]->terminate();
        const CliResult ended = Cli::finish(*m_workers[0]);
        QVERIFY(ended.exit == 0 && ended.errors.contains("An audit"));

        m_site.clearLog();
        QCOMPARE(m_cli
                     ->run(remotePlan() << "--set"
                                        << "delayMs=0")
                     .object()["bytes"],
                 0);
        QCOMPARE(std::ranges::count(m_site.pageRequests(), 304, &HttpRequest::status), m_expected.size());
        QCOMPARE(documentsOf(*m_cli), m_expected);
    }

    void outlastsTheDeathOfAWorker()
    {
        const auto crawl = startAndWait();
        QTRY_VERIFY_WITH_TIMEOUT(workersWithPages() == 3, patience);
        m_workers[0]->kill();
        m_workers[0]->waitForFinished();
        QCOMPARE(Cli::finish(*crawl).exit, 0);
        checkResult();
    }

    void aWorkerThatWakesUpLateStartsNothing()
    {
        const auto crawl = startAndWait();
        QTRY_VERIFY_WITH_TIMEOUT(workersWithPages() == 3, patience);
        ::kill(pid_t(m_workers[0]->processId()), SIGSTOP);
        const int exit = Cli::finish(*crawl).exit;
        const int requests = pagesAsked();
        ::kill(pid_t(m_workers[0]->processId()), SIGCONT);
        QTest::qWait(1000);
        QVERIFY(exit == 0 && pagesAsked() <= requests + 4);
        QCOMPARE(documentsOf(*m_cli), m_expected);
    }

    void outlastsARedisThatComesBackEmpty()
    {
        const auto crawl = startAndWait();
        m_redis->kill();
        QTRY_VERIFY_WITH_TIMEOUT(status().value("notes")[0].toString().contains("Redis at"), patience);
        m_redis->start();
        QCOMPARE(Cli::finish(*crawl).exit, 0);
        checkResult();
    }

    void outlastsTheDeathOfTheCoordinator()
    {
        const auto crawl = startAndWait();
        const QString handle = m_cli->newestCrawl()["handle"].toString();
        crawl->kill();
        crawl->waitForFinished();
        QCOMPARE(m_cli->run({"resume", handle}).exit, 0);
        checkResult();
    }

    void pauseAndTerminateReachTheWorkers()
    {
        const auto crawl = startAndWait({"--set", "delayMs=400"});
        const QString handle = m_cli->newestCrawl()["handle"].toString();
        m_cli->run({"pause", handle});
        QTRY_COMPARE_WITH_TIMEOUT(status()["loading"], 0, patience);
        const int atPause = pagesAsked();
        QTest::qWait(1000);
        QCOMPARE(pagesAsked(), atPause);
        m_cli->run({"resume", handle});
        QTRY_VERIFY_WITH_TIMEOUT(pagesAsked() > atPause + hostCount, patience);
        m_cli->run({"terminate", handle});
        QCOMPARE(Cli::finish(*crawl).exit, 3);
        // Fewer than the leases hold.
        const int atEnd = pagesAsked();
        QTest::qWait(2500);
        QVERIFY(pagesAsked() <= atEnd + hostCount);
    }

    void aHostsCookiesGoFromWorkerToWorker()
    {
        TestSite site;
        site.serveOthers([](const HttpRequest &request) {
            HttpResponse check = redirect(request.target);
            check.headers << "Set-Cookie: seen=1; HttpOnly";
            return request.headers["cookie"] == "seen=1"
                       ? page(request.target, {QString::number(request.target.mid(1).toInt() + 1)})
                       : check;
        });
        const CliResult crawl = m_cli->run(
            {"crawl", site.url(), "--preset", "own-site", "--set", "crawlOrder=on", "--set", "crawlingDepth=19"});
        QCOMPARE(countOf(crawl.object(), "indexed"), 20);
        QCOMPARE(site.pageRequests().size(), 21);
    }

    void anAnswerThatComesTwiceCountsOnce()
    {
        endWorkers();
        const auto crawl = m_cli->launch({"crawl", m_site.url("/gone"), m_site.url("/gone?2"), "--set", "crawlOrder=on",
                                          "--set", "delayMs=0", "--set", "crawlingDepth=0"});
        RedisAddress address = *RedisAddress::parse(m_redis->url());
        address.password = "sesame";
        Redis redis(address, leasing::createGroup);
        const MessageCipher cipher(address.password);
        const auto work = [&] {
            std::ignore =
                redis.run({{"XREADGROUP", "GROUP", leasing::group, "twice/1", "STREAMS", leasing::stream, "0"}});
            const auto replies =
                redis.run({{"XREADGROUP", "GROUP", leasing::group, "twice/1", "STREAMS", leasing::stream, ">"}});
            const auto lease =
                replies ? cipher.decrypt(replies->front()[0][1][0][1][1].text).and_then(Lease::decode) : std::nullopt;
            for (int64_t task = 0; lease && task <= std::ssize(lease->tasks); ++task) {
                const LeaseAnswer answer{
                    lease->id,
                    "twice/1",
                    task == std::ssize(lease->tasks) ? -1 : task,
                    {.status = 404,
                     .digested = encodeFindings({.bytes = 7, .verdict = Verdict{Reason::HttpStatus, "404"}})}};
                const Redis::Command command{"XADD", leasing::answersOf(lease->office), "*", "answer",
                                             cipher.encrypt(answer.encode())};
                // An answer that is not authenticated comes first, and must be dropped.
                LeaseAnswer forged = answer;
                forged.result.digested = encodeFindings({.bytes = 1000, .verdict = Verdict{Reason::HttpStatus, "404"}});
                std::ignore = redis.run(
                    {{"XADD", leasing::answersOf(lease->office), "*", "answer", forged.encode()}, command, command});
            }
            return crawl->waitForFinished(20) || crawl->state() == QProcess::NotRunning;
        };
        QVERIFY(QTest::qWaitFor(work, patience));
        const QJsonObject ended = Cli::finish(*crawl).object();
        QVERIFY(countOf(ended, "failed") == 2 && ended["bytes"] == 14 && ended["loading"] == 0);
        QCOMPARE(findDamage(m_cli->workspace()), "");
    }

    void aHostWithALoginStaysHereAndOthersWaitForAWorker()
    {
        endWorkers();
        const auto crawl = m_cli->launch(remotePlan() << "--set"
                                                      << R"(hosts={"h1.test": {"headers": ["X-Key: ${LANG}"]}})");
        QTRY_COMPARE_WITH_TIMEOUT(countOf(m_cli->newestCrawl(), "indexed"), pagesPerHost, patience);
        const QJsonObject waiting = status();
        QVERIFY(waiting["notes"][0].toString().startsWith("Waiting for a worker"));
        QCOMPARE(waiting["hosts"][0]["waitingFor"], "worker");
        m_cli->run({"terminate", "--all"});
        Cli::finish(*crawl);

        m_cli->setVariable(redisPasswordVariable, "wrong");
        const CliResult refused = m_cli->run({"worker", "--redis", m_redis->url()});
        QVERIFY(refused.exit == 1 && refused.errors.contains("WRONGPASS"));
    }

private:
    QStringList plan() const
    {
        QStringList arguments{"crawl",
                              "--set",
                              "latencyFactor=0",
                              "--set",
                              "intention=An audit",
                              "--set",
                              QString("delayMs=%1").arg(delay.count())};
        for (const QString &name : numbered("h", hostCount))
            arguments << m_site.url("/", name + ".test") << "--set"
                      << "hostOverrides=" + name + ".test=127.0.0.1";
        return arguments;
    }

    void endWorkers()
    {
        for (auto &worker : m_workers) {
            if (worker && worker->state() != QProcess::NotRunning) {
                worker->terminate();
                Cli::finish(*worker);
            }
        }
    }

    QStringList remotePlan() const
    {
        return plan() << "--set"
                      << "crawlOrder=on";
    }
    int pagesAsked() const { return int(m_site.pageRequests().size()); }
    QJsonObject status() const { return m_cli->run({"status", m_cli->newestCrawl()["handle"].toString()}).object(); }

    int workersWithPages() const
    {
        int count = 0;
        for (const QJsonValue worker : status()["workers"].toArray())
            count += worker["pages"].toInt() > 0 && worker["pagesPerSecond"].toDouble() > 0;
        return count;
    }

    /// Until leases of several pages are running.
    std::unique_ptr<QProcess> startAndWait(const QStringList &more = {}) const
    {
        auto crawl = m_cli->launch(remotePlan() + more);
        if (!QTest::qWaitFor([this] { return pagesAsked() > 3 * hostCount; }, patience))
            qFatal("The workers load nothing");
        return crawl;
    }

    void checkResult() const
    {
        QCOMPARE(documentsOf(*m_cli), m_expected);
        QCOMPARE(findDamage(m_cli->workspace()), "");
        std::vector<HttpRequest> requests = m_site.pageRequests();
        std::ranges::sort(requests, {}, &HttpRequest::received);
        QMap<QString, TimePoint> lastAnswers;
        for (const HttpRequest &request : requests)
            QVERIFY(request.received - std::exchange(lastAnswers[request.headers["host"]], request.answered) >= delay);
    }

    TestSite m_site;
    QMap<QString, QJsonObject> m_expected;
    std::unique_ptr<RedisServer> m_redis;
    std::unique_ptr<Cli> m_cli;
    std::array<std::unique_ptr<QProcess>, 3> m_workers;
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "WorkerTest.moc"
