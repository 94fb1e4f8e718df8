#include "support/Cli.h"
#include "support/FakeSolr.h"
#include "support/Files.h"
#include "support/Server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMessageAuthenticationCode>
#include <QRegularExpression>
#include <QTest>
#include <QUrl>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int patience = 60'000;

struct Answer {
    int status = 0;
    QByteArray body;

    QJsonValue operator[](const char *name) const { return QJsonDocument::fromJson(body)[name]; }
};

CliResult runClient(const QString &name, const QStringList &arguments)
{
    QProcess client;
    client.start(findProgram(name), arguments);
    return Cli::finish(client);
}

} // namespace

class ApiTest : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        if (findProgram("curl").isEmpty() || findProgram("wget").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        m_cli = std::make_unique<Cli>();
        m_site = std::make_unique<TestSite>();
        m_site->serveTree(3);
        serve({});
    }

    void cleanup()
    {
        if (!m_server)
            return;
        m_server->terminate();
        QCOMPARE(Cli::finish(*m_server).exit, 0);
    }

    void wgetAndCurlStartThePublishedCalls()
    {
        if (!hasConformanceCases())
            QSKIP(noConformanceCases);
        static const QRegularExpression start("(crawlingURL|sitemapURL)=[^&]+");
        static const QRegularExpression page(R"(^.*Crawler_p\.\w+\?)");
        int started = 0;
        for (const QJsonObject &sent : parseJsonLines(readFile(conformancePath("yacy/crawl-starts.jsonl")))) {
            // Every address in the call is turned to the test's own site.
            const QString query = sent["line"].toString().remove(page).replace(start, "\\1=" + m_site->url());
            const QString url = m_api + "/Crawler_p.html";
            const bool isPost = sent["method"] == "POST";
            const QByteArray byWget =
                wget(isPost ? QStringList{"--post-data", query, url} : QStringList{url + '?' + query});
            const Answer byCurl = curl(QStringList{"--digest", "-u", m_login} +
                                       (isPost ? QStringList{"-d", query, url} : QStringList{url + '?' + query}));
            if (sent["params"]["crawlingMode"] == "file") {
                QCOMPARE(byCurl.status, 403);
                continue;
            }
            QVERIFY2(byCurl["handle"].isString() && byWget.contains(R"("handle":)"), qPrintable(query + byCurl.body));
            QVERIFY(!byCurl["adjusted"].toArray().isEmpty());
            started += 2;
        }
        QVERIFY(started >= 30);
        QCOMPARE(call("/api/v1/crawls")["crawls"].toArray().size(), started);
    }

    void yacysMonitorCallsSteerACrawl()
    {
        m_site->serveTree(10'000);
        const QString handle =
            Answer{
                200,
                wget({m_api + "/Crawler_p.html?crawlingstart=&crawlingMode=url&crawlingURL=" + m_site->url() +
                      "&crawlingDepth=99&range=domain&indexText=on&mustnotmatch=.*%5C.zip&bookmarkTitle=a+%3Cb%3E&"})}
                ["handle"]
                    .toString();
        const auto state = [&] { return call("/api/v1/crawls/" + handle)["state"].toString(); };
        QTRY_VERIFY_WITH_TIMEOUT(m_site->pageRequests().size() > 1, patience);
        wget({m_api + "/Crawler_p.html?pause=localcrawler"});
        QCOMPARE(state(), "paused");
        const QByteArray xml = call("/api/status_p.xml").body;
        QVERIFY2(xml.contains("<state>paused</state>") && xml.contains("<name>a &lt;b&gt;</name>") &&
                     xml.contains(handle.toLatin1()) && xml.endsWith("</status>\n"),
                 xml);

        call("/Crawler_p.html", {"-d", "continue=localcrawler&crawlingPerformance=custom&customPPM=30"});
        QCOMPARE(state(), "running");
        QVERIFY(call("/api/v1/crawls/" + handle)["changes"][0]["summary"].toString().contains("customPPM"));
        QCOMPARE(call("/Crawler_p.html?terminate=1&handle=unknown").status, 409);
        QCOMPARE(call("/Crawler_p.html?terminate=1").status, 409);
        call("/Crawler_p.html?terminate=Terminate&handle=" + handle);
        QCOMPARE(state(), "terminated");
        call("/api/v1/crawls/" + handle + "/resume", {"-X", "POST"});
        QCOMPARE(state(), "running");
        wget({"--post-data", "queues_terminate_all=", m_api + "/Crawler_p.html"});
        QCOMPARE(state(), "terminated");
    }

    void takesAnUploadedListAndAbsentParametersMeanWhatTheyDoInYacy()
    {
        writeFile(m_cli->path("list.txt"),
                  "\xEF\xBB\xBF" + (m_site->url("/1") + "\r\n\r\n" + m_site->url("/2?x=1") + "\r\n").toUtf8());
        for (const char *name : {"crawlingFile$file", "crawlingFile"}) {
            const Answer started =
                call("/Crawler_p.html",
                     {"-F", "crawlingstart=", "-F", "crawlingMode=file", "-F", "crawlingDepth=0", "-F",
                      "recrawl=reload", "-F", "cachePolicy=nocache", "-F", name + ("=@" + m_cli->path("list.txt"))});
            const QString crawl = "/api/v1/crawls/" + started["handle"].toString();
            QTRY_COMPARE_WITH_TIMEOUT(call(crawl)["state"], "finished", patience);
            QCOMPARE(call(crawl)["counts"]["indexed"], 1);
            QCOMPARE(call(crawl + "/log?limit=1")["urls"][0]["reason"], "has-query");
        }
    }

    void theJsonApiRunsACrawlToItsResults()
    {
        const FakeSolr solr;
        const Answer started =
            startJson({{"crawlingURL", m_site->url()}, {"delayMs", 0}, {"maxPages", 1}, {"solrURL", solr.address()}});
        QCOMPARE(started.status, 201);
        const QString crawl = "/api/v1/crawls/" + started["handle"].toString();
        QTRY_COMPARE_WITH_TIMEOUT(call(crawl)["state"], "finished", patience);
        call(crawl + "/resume?maxPages=9", {"-X", "POST"});
        QTRY_COMPARE_WITH_TIMEOUT(call(crawl)["counts"]["indexed"], 3, patience);
        QTRY_COMPARE_WITH_TIMEOUT(call(crawl)["state"], "finished", patience);

        const Answer first = call(crawl + "/log?limit=2");
        QCOMPARE(call(crawl + "/log?after=" + QString::number(first["next"].toInteger()))["urls"].toArray().size(), 1);
        QCOMPARE(call("/api/v1/search?q=word2")["hits"][0]["url"], m_site->url("/2"));
        QCOMPARE(call(crawl + "/flush", {"-X", "POST"})["sent"], 3);
        QCOMPARE(call(crawl + "/stop").status, 405);
        QCOMPARE(call(crawl + "/log?limit=many").status, 400);
        QCOMPARE(call("/api/v1/crawls/nonsense").status, 404);
        QVERIFY(
            startJson({{"crawlingURL", m_site->url()}, {"mustmatch", "("}})["error"].toString().contains("mustmatch"));

        // Every call of the description is served.
        QString path;
        for (const QString &line : QString(readFile(sourcePath("docs/openapi.yaml"))).split('\n')) {
            if (line.startsWith("  /"))
                path = line.trimmed().chopped(1).replace("{handle}", started["handle"].toString());
            if (line == "    get:" || line == "    post:") {
                const int status = call(path, {"-X", line.trimmed().chopped(1).toUpper()}).status;
                QVERIFY2(status == 200 || status == 400, qPrintable(path));
            }
        }
        QVERIFY(!path.isEmpty());
    }

    void refusesStrangersAndWebPages()
    {
        const QString start = "/Crawler_p.html?crawlingstart=1&crawlingURL=" + m_site->url();
        for (const QString &target :
             {start, QString("/api/status_p.xml"), QString("/api/v1/search?q=a"), QString("/")}) {
            QCOMPARE(curl({m_api + target}).status, 401);
            QCOMPARE(curl({"-u", "admin:wrong", m_api + target}).status, 401);
            QCOMPARE(curl({"--digest", "-u", "admin:wrong", m_api + target}).status, 401);
            for (const char *header : {"Origin: http://evil.test", "Origin: null", "Sec-Fetch-Site: cross-site",
                                       "Sec-Fetch-Site: same-site", "Host: evil.test"})
                QVERIFY2(call(target, {"-H", header}).status == 403, header);
        }
        QVERIFY(!curl({"-i", "-H", "Sec-Fetch-Site: none", m_api + start}).body.contains("WWW-Authenticate"));
        QVERIFY(call(start + "&callback=f")["error"].toString().contains("JSONP"));

        writeFile(m_cli->path("large"), QByteArray((32 << 20) + 1, 'a'));
        QCOMPARE(call(start, {"--data-binary", '@' + m_cli->path("large")}).status, 413);
        QCOMPARE(call(start, {"-H", "Transfer-Encoding: chunked", "--data-binary", '@' + m_cli->path("large")}).status,
                 413);
        QCOMPARE(call("/api/v1/crawls")["crawls"], QJsonArray());
        QCOMPARE(QFile::permissions(m_cli->workspace().folder() + "/api-secret") &
                     (QFile::ReadGroup | QFile::ReadOther),
                 QFile::Permissions());
    }

    void aSignatureCoversTheWholeCallAndServesOnce()
    {
        const auto send = [this](qint64 age, const QByteArray &signedBody, const QByteArray &sentBody) {
            const QByteArray time = QByteArray::number(m_now - age);
            const QByteArray text = time + "\nPOST\n/Crawler_p.html?a=%20\n" +
                                    QCryptographicHash::hash(signedBody, QCryptographicHash::Sha256).toHex();
            const QByteArray signature =
                QMessageAuthenticationCode::hash(text, m_login.section(':', 1).toUtf8(), QCryptographicHash::Sha256)
                    .toHex();
            return curl({"-H", "Authorization: HMAC " + time + ':' + signature, "-d", sentBody,
                         m_api + "/Crawler_p.html?a=%20"});
        };
        QCOMPARE(send(0, "pause=localcrawler", "queues_terminate_all=").status, 401);
        QVERIFY(send(400, "x=1", "x=1")["error"].toString().contains("stale"));
        QVERIFY(send(-4000, "x=1", "x=1")["error"].toString().contains("stale"));
        QCOMPARE(send(0, "x=1", "x=1").status, 200);
        QVERIFY(send(0, "x=1", "x=1")["error"].toString().contains("used"));
    }

    void theServersFilesAreOffLimitsUnlessAllowed()
    {
        writeFile(m_cli->path("private.txt"), m_site->url().toUtf8());
        const QString file = QUrl::fromLocalFile(m_cli->path("private.txt")).toString();
        const QList<QJsonObject> reaching{
            {{"crawlingURL", "FILE" + file.mid(4)}},
            {{"crawlingMode", "sitemap"}, {"sitemapURL", file}},
            {{"crawlingMode", "file"}, {"crawlingFile", m_cli->path("private.txt")}},
            {{"crawlingMode", "file"}, {"crawlingFile$file", "url\n\"" + file + '"'}},
            {{"crawlingURL", m_site->url()},
             {"hosts", QJsonObject{{"127.0.0.1", QJsonObject{{"headers", "X: ${LANG}"}}}}}},
        };
        for (const QJsonObject &options : reaching)
            QCOMPARE(startJson(options).status, 403);
        QCOMPARE(call("/Crawler_p.html?crawlingstart=1&crawlingURL=" + file).status, 403);

        m_server->terminate();
        Cli::finish(*m_server);
        m_cli->setVariable("CRAWLWRIGHT_API_SECRET", "chosen");
        serve({"--allow-files"});
        QCOMPARE(call("/api/v1/crawls").status, 401);
        m_login = "admin:chosen";
        for (const QJsonObject &options : reaching)
            QCOMPARE(startJson(options).status, 201);
        QVERIFY(m_cli->run({"serve", "--port", m_api.section(':', -1)}).errors.contains("in use"));
    }

private:
    void serve(const QStringList &options)
    {
        static const QRegularExpression address(R"(http://127\.0\.0\.1:\d+(?=,))");
        m_server = m_cli->launch(QStringList{"serve", "--port", "0"} + options);
        QString said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(m_server->readAllStandardError()).contains(address), patience);
        m_api = address.match(said).captured();
        m_login = "admin:" + readFile(m_cli->workspace().folder() + "/api-secret").trimmed();
    }

    static Answer curl(const QStringList &arguments)
    {
        const QByteArray output =
            runClient("curl", QStringList{"-q", "-sg", "--noproxy", "*", "-w", "%{http_code}"} + arguments).output;
        return {output.right(3).toInt(), output.chopped(3)};
    }

    Answer call(const QString &target, const QStringList &arguments = {}) const
    {
        return curl(arguments + QStringList{"-u", m_login, m_api + target});
    }

    Answer startJson(const QJsonObject &options) const
    {
        return call("/api/v1/crawls",
                    {"--json", QJsonDocument(QJsonObject{{"format", 1}, {"options", options}}).toJson()});
    }

    QByteArray wget(const QStringList &arguments) const
    {
        return runClient("wget", QStringList{"--no-config", "--no-proxy", "-qO-", "--http-user=admin",
                                             "--http-password=" + m_login.section(':', 1)} +
                                     arguments)
            .output;
    }

    const qint64 m_now = QDateTime::currentSecsSinceEpoch();
    std::unique_ptr<Cli> m_cli;
    std::unique_ptr<TestSite> m_site;
    std::unique_ptr<QProcess> m_server;
    QString m_api;
    QString m_login;
};

QTEST_GUILESS_MAIN(ApiTest)
#include "ApiTest.moc"
