#include "support/Cli.h"
#include "support/ContentEncoder.h"
#include "support/GeneratedSite.h"
#include "support/TestCrawler.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int pageCount = 40;

HttpResponse makeBarePage(const QString &title, const QString &markup)
{
    return {.body = ("<!doctype html><meta charset=utf-8><title>" + title + "</title><body>" + markup).toUtf8()};
}

QString makeRequestId()
{
    return QString::number(QRandomGenerator::global()->generate64(), 16);
}

/// In Icelandic, of which the classifier knows no phrase.
HttpResponse makeOutagePage(const HttpRequest & = {})
{
    return makeBarePage("Viðhald",
                        "Vefurinn liggur niðri vegna viðhalds. Reyndu aftur síðar. Beiðni " + makeRequestId());
}

HttpResponse makeChallenge(const HttpRequest & = {})
{
    return makeBarePage("Augnablik", "<p>Bíddu á meðan vafrinn vinnur.<script>for (let nonce = 0;; ++nonce) "
                                     "if (sha256('" +
                                         makeRequestId() +
                                         "' + nonce).startsWith('0000')) "
                                         "{ document.cookie = 'proof=' + nonce; location.reload(); }</script>");
}

HttpResponse makeLoginPage(const HttpRequest &request)
{
    return makeBarePage("Innskráning", "<form>Skráðu þig inn til að sjá " + request.target +
                                           "<input name=user><input type=password name=secret></form>");
}

int countReason(const TestCrawler &crawler, const QString &reason)
{
    return int(crawler.table(Table::Urls, {"reason"}).count(reason));
}

} // namespace

class SubstitutePageTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_site = std::make_unique<GeneratedSite>(pageCount);
        m_crawler = std::make_unique<TestCrawler>();
    }

    void cleanup() { QCOMPARE(m_crawler->damage(), ""); }

    void outageKeepsEveryDocument_data()
    {
        QTest::addColumn<TestSite::Handler>("handler");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<int>("affectedCount");
        const auto addRows = [](const char *name, const char *reason, int minCount, const TestSite::Handler &handler) {
            for (const int count : {minCount, 5, pageCount})
                QTest::addRow("%s on %d pages", name, count) << handler << reason << count;
        };
        addRows("maintenance", "error-page", 1, [](const HttpRequest &) {
            return makeBarePage("Example", "Down for maintenance. Request id " + makeRequestId());
        });
        addRows("unknown language", "error-page", 1, makeOutagePage);
        addRows("Chinese", "error-page", 1, [](const HttpRequest &) {
            return makeBarePage("通知", "本站暂时关闭，请稍后再来。编号" + makeRequestId());
        });
        addRows("parking notice", "error-page", 1, [](const HttpRequest &request) {
            return makeBarePage(request.target, "Lénið " + request.headers["host"] + request.target + " er til sölu.");
        });
        addRows("noindex", "error-page", 1, [](const HttpRequest &) {
            return HttpResponse{.body = makeOutagePage().body + "<meta name=robots content=noindex>"};
        });
        addRows("in the template", "error-page", 2, [this](const HttpRequest &request) {
            return m_site->render({m_site->articles.value(request.target).title,
                                   "Gagnagrunnurinn svarar ekki " + generateWords(m_site->random, 1)});
        });
        addRows("in the template, below its heading", "error-page", 2, [this](const HttpRequest &request) {
            const GeneratedSite::Article article = m_site->articles.value(request.target);
            return m_site->render({article.title, article.text.section(' ', 0, 7) + "<p>Gagnagrunnurinn svarar ekki"});
        });
        addRows("different crashes", "error-page", 1, [this](const HttpRequest &) {
            return HttpResponse{.body = "Fatal " + generateWords(m_site->random, 8).toUtf8()};
        });
        addRows("empty", "error-page", 1, [](const HttpRequest &) { return HttpResponse(); });
        addRows("JSON", "error-page", 1, [](const HttpRequest &) {
            return HttpResponse{.body = R"({"error": true})", .type = "application/json"};
        });
        addRows("challenge", "bot-challenge", 1, makeChallenge);
        addRows("login form", "login-page", 1, makeLoginPage);
        for (const int status : {202, 204, 206})
            addRows(QByteArray::number(status), "incomplete-response", 1,
                    [status](const HttpRequest &) { return HttpResponse{.status = status}; });
    }

    void outageKeepsEveryDocument()
    {
        QFETCH(TestSite::Handler, handler);
        QFETCH(QString, reason);
        QFETCH(int, affectedCount);
        const auto documents = crawlHealthySite();
        m_site->outage = [&](const HttpRequest &request) {
            const int number = request.target.mid(1).toInt();
            return number >= 1 && number <= affectedCount ? std::optional(handler(request)) : std::nullopt;
        };
        for (int run = 0; run < 2; ++run) {
            const CrawlStatus status = crawl({"deleteold=on", "retries=0"});
            m_crawler->send({.command = Command::ApproveCleanUp, .handle = status.handle});
            QCOMPARE(m_crawler->documents(), documents);
            QCOMPARE(countReason(*m_crawler, reason), affectedCount);
            QVERIFY(status.attention.join(' ').contains(QString("(%1): %2.").arg(reason).arg(affectedCount)));
        }
        m_site->outage = {};
        m_site->rewrite("/1");
        QCOMPARE(crawl().attention, QStringList());
        QVERIFY(m_crawler->documents()[m_site->url("/1")].contains(m_site->articles["/1"].text));
        const Reply crawls = m_crawler->call({});
        QVERIFY(std::ranges::none_of(*crawls, [](const CrawlStatus &status) { return status.removals > 0; }));
    }

    void pagesOfFiguresAreProtectedAndUpdated()
    {
        const auto writeFigures = [this] {
            for (GeneratedSite::Article &article : m_site->articles) {
                article.text = "Prices";
                for (int column = 0; column < 60; ++column)
                    article.text += QString(" p%1").arg(m_site->random.bounded(100'000));
            }
        };
        m_site->header = m_site->footer = "";
        writeFigures();
        crawl();
        writeFigures();
        QCOMPARE(crawl().attention, QStringList());
        const auto documents = m_crawler->documents();
        for (const QString &target : numbered("/", 4))
            m_site->server.serve(target, m_site->render({"Villa", "Vefurinn liggur niðri " + makeRequestId()}));
        QCOMPARE(crawl().removals, 4);
        QCOMPARE(m_crawler->documents(), documents);
    }

    void incompleteResponseIsRetried()
    {
        m_site->outage = [](const HttpRequest &request) {
            return request.target == "/3" && request.earlier == 0 ? std::optional(HttpResponse{.status = 202})
                                                                  : std::nullopt;
        };
        QCOMPARE(crawl().count(Outcome::Indexed), pageCount + 1);
    }

    void redirectToOnePageKeepsDocuments()
    {
        const auto documents = crawlHealthySite();
        for (const int status : {302, 301}) {
            for (const QString &target : numbered("/", 5))
                m_site->server.serve(target, redirect("/maintenance?from=" + target, status));
            m_site->server.serveOthers([this](const HttpRequest &request) {
                return request.target.startsWith("/maintenance")
                           ? page("Closed today")
                           : m_site->render(m_site->articles[request.target], m_site->articles.keys());
            });
            QCOMPARE(crawl().removals, 5);
            for (const QString &url : documents.keys())
                QCOMPARE(m_crawler->documents()[url], documents[url]);
        }
    }

    void thresholdAppliesPerHost()
    {
        std::list<GeneratedSite> others;
        QStringList settings;
        for (quint32 seed = 2; seed <= 6; ++seed)
            settings << "crawlingURL=" + others.emplace_back(pageCount, seed).url();
        const auto documents = crawlHealthySite(settings);
        m_site->replaceInnerPages([](const HttpRequest &) { return HttpResponse{.status = 404}; });
        const CrawlStatus status = crawl(settings);
        QCOMPARE(status.alarm, Alarm::MassLoss);
        QVERIFY(status.attention.front().contains(m_site->url("")));
        QCOMPARE(m_crawler->documents(), documents);
    }

    void realEditsAreAppliedUnasked_data()
    {
        using Edit = std::function<void(GeneratedSite &, GeneratedSite::Article &)>;
        QTest::addColumn<Edit>("edit");
        QTest::newRow("new footer") << Edit([](GeneratedSite &site, auto &) { site.footer = "A new footer for all"; });
        QTest::newRow("redesign") << Edit([](GeneratedSite &site, auto &) {
            site.header = generateWords(site.random, 400);
            site.footer = "<form><input type=password></form>";
        });
        QTest::newRow("rewrite") << Edit([](GeneratedSite &site, auto &article) {
            article = {generateWords(site.random, 2), generateWords(site.random, 80)};
        });
        QTest::newRow("rewrite and redesign") << Edit([](GeneratedSite &site, auto &article) {
            site.header = generateWords(site.random, 400);
            article.text = generateWords(site.random, 30);
        });
        QTest::newRow("short texts") << Edit([](GeneratedSite &site, auto &article) {
            article = {generateWords(site.random, 2), generateWords(site.random, 12)};
        });
        QTest::newRow("articles on errors") << Edit([](GeneratedSite &site, auto &article) {
            article.text +=
                " What an internal server error or a page not found means: " + generateWords(site.random, 20);
        });
    }

    void realEditsAreAppliedUnasked()
    {
        using Edit = std::function<void(GeneratedSite &, GeneratedSite::Article &)>;
        QFETCH(Edit, edit);
        crawlHealthySite();
        for (GeneratedSite::Article &article : m_site->articles)
            edit(*m_site, article);
        QCOMPARE(crawl().attention, QStringList());
        TestCrawler reference;
        reference.crawl(m_site->url());
        QCOMPARE(m_crawler->documents(), reference.documents());
    }

    void pagesThatShrinkToDifferentTextsAreApplied()
    {
        crawlHealthySite();
        m_site->replaceInnerPages([this](const HttpRequest &) {
            return makeBarePage(generateWords(m_site->random, 2), "Nýtt " + generateWords(m_site->random, 6));
        });
        QCOMPARE(crawl().attention, QStringList());
        QCOMPARE(m_crawler->table(Table::Documents, {"text"}).filter("Nýtt").size(), pageCount);
    }

    void productsThatShareAPlaceholderAreNeverMissing()
    {
        crawlHealthySite();
        for (const QString &target : numbered("/", 6))
            m_site->articles[target].text = "Back in stock soon";
        const CrawlStatus status = crawl();
        QCOMPARE(m_crawler->documents().size(), pageCount + 1);
        QVERIFY(status.removals == 6 && status.alarm == Alarm::None);
    }

    void truncatedStreamLeavesNoValidators_data()
    {
        QTest::addColumn<QByteArray>("coding");
        for (const char *coding : {"gzip", "br", "zstd"})
            QTest::newRow(coding) << QByteArray(coding);
    }

    void truncatedStreamLeavesNoValidators()
    {
        QFETCH(QByteArray, coding);
        const auto serveEncoded = [&](const QString &target, const QByteArray &body, int divisor) {
            const QByteArray encoded = encodeContent(coding, body);
            m_site->server.serve(target, HttpResponse{.body = encoded.first(encoded.size() / divisor),
                                                      .headers = {"Content-Encoding: " + coding}});
        };
        const QByteArray body = m_site->render(m_site->articles["/1"]).body;
        serveEncoded("/1", body, 2);
        QVERIFY(crawl({"retries=0"}).attention.join(' ').contains("truncated-body"));
        QCOMPARE(m_crawler->reason(m_site->url("/1")), "truncated-body");
        serveEncoded("/1", body, 1);
        crawl();
        QVERIFY(m_crawler->documents()[m_site->url("/1")].endsWith(m_site->footer));

        serveEncoded("/robots.txt", "User-agent: *\n# " + body + "\nDisallow: /\n", 2);
        crawl({"retries=0"});
        QCOMPARE(m_crawler->reason(m_site->url()), "robots-unavailable");
    }

    void bodyThatEndsWithTheConnectionKeepsTheLongerDocument()
    {
        const auto documents = crawlHealthySite();
        m_site->server.serve("/1", HttpResponse{.body = "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" +
                                                        m_site->render(m_site->articles["/1"]).body.first(300),
                                                .delivery = HttpResponse::Delivery::Raw});
        crawl();
        QCOMPARE(m_crawler->reason(m_site->url("/1")), "truncated-body");
        QCOMPARE(m_crawler->documents(), documents);
    }

    void outageDateDoesNotBlockRecovery_data()
    {
        QTest::addColumn<bool>("isFirstCrawl");
        QTest::newRow("recrawl") << false;
        QTest::newRow("first crawl") << true;
    }

    void outageDateDoesNotBlockRecovery()
    {
        QFETCH(bool, isFirstCrawl);
        bool isDown = false;
        // The status 203 gets no ETag from TestSite.
        m_site->outage = [&](const HttpRequest &request) -> std::optional<HttpResponse> {
            if (!m_site->articles.contains(request.target) || request.target == "/")
                return std::nullopt;
            HttpResponse response = isDown ? makeOutagePage() : m_site->render(m_site->articles[request.target]);
            response.status = !isDown && request.headers.contains("if-modified-since") ? 304 : 203;
            response.headers << (isDown ? "Last-Modified: Fri, 01 Jan 2027 00:00:00 GMT"
                                        : "Last-Modified: Thu, 01 Jan 2026 00:00:00 GMT");
            return response;
        };
        if (!isFirstCrawl)
            crawl();
        isDown = true;
        crawl();
        isDown = false;
        QCOMPARE(crawl().attention, QStringList());
        QCOMPARE(m_crawler->table(Table::Documents, {"text"}).filter(m_site->footer).size(), pageCount + 1);
    }

    void firstCrawlRejectsSubstitutes_data()
    {
        QTest::addColumn<TestSite::Handler>("handler");
        QTest::addColumn<QString>("reason");
        QTest::newRow("challenge") << TestSite::Handler(makeChallenge) << "bot-challenge";
        QTest::newRow("login form") << TestSite::Handler(makeLoginPage) << "login-page";
        QTest::newRow("maintenance") << TestSite::Handler([](const HttpRequest &) {
            return makeBarePage("Wartungsarbeiten", "Bitte versuchen Sie es später.");
        }) << "error-page";
    }

    void firstCrawlRejectsSubstitutes()
    {
        QFETCH(TestSite::Handler, handler);
        QFETCH(QString, reason);
        m_site->replaceInnerPages(handler);
        QVERIFY(crawl().attention.join(' ').contains(reason));
        QCOMPARE(countReason(*m_crawler, reason), pageCount);
        QCOMPARE(m_crawler->documents().size(), 1);

        m_site->outage = handler;
        const Cli cli;
        const CliResult result = cli.run({"crawl", m_site->url()});
        QVERIFY(result.exit == 1 && result.errors.contains(reason) && cli.documents().isEmpty());
    }

    void ordinaryLoginPageAndDuplicatesAreIndexed()
    {
        QStringList links;
        for (const QString &target : numbered("/", 5)) {
            links << "/login?next=" + target << "/copy" + target;
            m_site->server.serve("/login?next=" + target, makeLoginPage);
            m_site->server.serve("/copy" + target, m_site->render(m_site->articles["/1"]));
        }
        m_site->server.serve("/2", m_site->render(m_site->articles["/2"], links));
        const CrawlStatus status = crawl();
        QCOMPARE(status.attention, QStringList());
        QCOMPARE(status.count(Outcome::Indexed), pageCount + 11);
        QCOMPARE(m_site->server.pageTargets().filter("404-check").size(), 1);
    }

    void soft404EndsTheCrawlAndIsBroken_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QStringList>("settings");
        for (const char *title : {"Page not found", "Síða fannst ekki"}) {
            QTest::addRow("%s, index", title) << title << QStringList();
            QTest::addRow("%s, links only", title) << title << QStringList{"indexText=off"};
        }
    }

    void soft404EndsTheCrawlAndIsBroken()
    {
        QFETCH(QString, title);
        QFETCH(QStringList, settings);
        m_site->outage = [&](const HttpRequest &request) -> std::optional<HttpResponse> {
            if (m_site->articles.contains(request.target))
                return std::nullopt;
            QStringList links;
            for (char letter = 'a'; letter < 'a' + 15; ++letter)
                links << QString(letter) + '/';
            return m_site->render({title, "Við fundum ekki " + request.target + " á þessum vef."}, links);
        };
        m_site->server.serve("/1", m_site->render(m_site->articles["/1"], {"/dead/", "/gone/"}));
        for (int run = 0; run < 2; ++run) {
            m_site->server.clearLog();
            const CrawlStatus status = crawl(settings);
            QVERIFY(m_site->server.pageRequests().size() < 150);
            QCOMPARE(m_site->server.pageTargets().filter("404-check").size(), 1);
            QCOMPARE(status.pages, pageCount + 1);
            QCOMPARE(m_crawler->documents().size(), settings.isEmpty() ? pageCount + 1 : 0);
            QCOMPARE(m_crawler->table(Table::Broken, {"to", "reason"}),
                     QStringList({m_site->url("/dead/ soft-404"), m_site->url("/gone/ soft-404")}));
        }
    }

    void articleAboutMissingFilesIsNoSoft404()
    {
        const QStringList links{"/questions/123/file-not-found", "/viewtopic.php?t=5&start=20"};
        m_site->server.serve("/1", m_site->render(m_site->articles["/1"], links));
        m_site->outage = [this](const HttpRequest &request) -> std::optional<HttpResponse> {
            if (!request.target.startsWith("/questions/123/") && !request.target.contains("t=5"))
                return std::nullopt;
            return m_site->render({"File not found after upgrade", m_site->articles["/1"].text});
        };
        QCOMPARE(crawl().count(Outcome::Indexed), pageCount + 3);
    }

    void probeIsRetriedAndPassesThePageLimit()
    {
        m_site->server.serve("/", page("home", {"/dead", "/1"}));
        m_site->outage = [](const HttpRequest &request) -> std::optional<HttpResponse> {
            if (request.target.contains("404-check") && request.earlier == 0)
                return HttpResponse{.status = 503};
            return request.target == "/1" ? std::nullopt : std::optional(makeBarePage("Page not found", "Sorry"));
        };
        QCOMPARE(crawl({"maxPages=2", "MaxSameHostInQueue=1"}).pages, 2);
        QCOMPARE(m_crawler->reason(m_site->url("/dead")), "soft-404");
    }

    void pauseDuringAProbeLosesNoPage()
    {
        m_site->server.serve("/1", m_site->render({"404 Not Found", generateWords(m_site->random, 200)}, {"/hidden"}));
        m_site->server.serve("/hidden", page("hidden"));
        std::atomic<bool> isProbing = false;
        m_site->outage = [&isProbing](const HttpRequest &request) -> std::optional<HttpResponse> {
            if (!request.target.contains("404-check"))
                return std::nullopt;
            return HttpResponse{.status = 404, .delay = Seconds(isProbing.exchange(true) ? 0 : 2)};
        };
        const QString handle = m_crawler->start(m_site->url());
        QTRY_VERIFY(isProbing);
        m_crawler->send({.command = Command::Pause, .handle = handle});
        m_crawler->restart();
        QCOMPARE(m_crawler->resume(handle).count(Outcome::Indexed), pageCount + 2);
    }

    void robotsTxtNeverRemovesWithoutApproval()
    {
        const Cli cli;
        const QStringList command{"crawl", m_site->url(), "--preset=own-site", "--set=deleteold=on", "--yes"};
        cli.run(command);
        m_site->server.serve("/robots.txt", plainText("User-agent: *\nAllow: /$\nDisallow: /\n"));
        const QJsonObject barred = cli.run(command).object();
        QCOMPARE(barred["removals"], pageCount);
        QCOMPARE(cli.documents().size(), pageCount + 1);
        QCOMPARE(cli.run({"export", "removals"}).object()["message"], "robots.txt now bars it.");
        QCOMPARE(cli.run({"approve", barred["handle"].toString()}).object()["removed"], pageCount);
        QCOMPARE(cli.documents().size(), 1);
    }

    void yesApprovesNoLargeCleanUp()
    {
        const Cli cli;
        const QStringList command{"crawl", m_site->url(), "--preset=own-site", "--set=deleteold=on", "--yes"};
        cli.run(command);
        for (const QString &target : numbered("/", pageCount).mid(25))
            m_site->articles.remove(target);
        QCOMPARE(cli.run(command).object()["alarm"], "large-clean-up");
        QCOMPARE(cli.documents().size(), pageCount + 1);
    }

    void removalIsReported()
    {
        crawlHealthySite();
        m_site->server.serve("/7", HttpResponse{.status = 410});
        const CrawlStatus status = crawl();
        QCOMPARE(status.removedCount, 1);
        QVERIFY(status.notes.join(' ').contains("removed from the index: 1."));
    }

private:
    CrawlStatus crawl(const QStringList &settings = {}) { return m_crawler->crawl(m_site->url(), settings); }

    QMap<QString, QString> crawlHealthySite(const QStringList &settings = {})
    {
        crawl(settings);
        return m_crawler->documents();
    }

    std::unique_ptr<GeneratedSite> m_site;
    std::unique_ptr<TestCrawler> m_crawler;
};

QTEST_GUILESS_MAIN(SubstitutePageTest)
#include "SubstitutePageTest.moc"
