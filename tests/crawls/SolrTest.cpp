#include "publish/SolrFlush.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int patience = 180'000;

/// A real SolrCloud node.
class Solr
{
public:
    Solr()
    {
        // It also takes the ports 1,000 below and above its own.
        const auto isFree = [this](int offset) {
            return QTcpServer().listen(QHostAddress::LocalHost, quint16(m_server->port().toInt() + offset));
        };
        while (!isFree(-1000) || !isFree(1000))
            m_server = std::make_unique<Server>();
    }

    static QString program() { return toolPath("solr/bin/solr"); }
    QString root() const { return "http://127.0.0.1:" + m_server->port(); }
    QString address(const QString &collection) const { return root() + "/solr/" + collection; }
    QString path(const QString &name) const { return m_server->path(name); }

    void start()
    {
        m_server->start("env", command({"start", "-f", "--force", "--host", "127.0.0.1", "-p", m_server->port(),
                                        "--solr-home", m_server->path(), "-Dsolr.zookeeper.client.timeout=10000"}));
    }

    void kill() { m_server->kill(); }
    void run(const QStringList &arguments) const
    {
        runTool("env", command(arguments + QStringList{"--solr-url", root()}));
    }

    /// Empty if Solr fails.
    QJsonObject get(const QString &pathAndQuery) const
    {
        QProcess wget;
        wget.start(findProgram("wget"), {"-qO-", "--no-proxy", "--tries=1", address(pathAndQuery)});
        wget.waitForFinished(patience);
        return QJsonDocument::fromJson(wget.readAllStandardOutput()).object();
    }

    /// Text by URL.
    QMap<QString, QString> documents(const QString &collection) const
    {
        QMap<QString, QString> texts;
        const auto only = [](const QJsonValue &value) { return (value.isArray() ? value[0] : value).toString(); };
        const QJsonObject answer = get(collection + "/select?q=*:*&rows=100000&fl=sku,text_t");
        for (const QJsonValue document : answer["response"]["docs"].toArray())
            texts[only(document["sku"])] += only(document["text_t"]);
        return texts;
    }

private:
    QStringList command(const QStringList &arguments) const
    {
        return QStringList{"SOLR_JAVA_HOME=" + toolPath("solr/lib/jvm"), "SOLR_LOGS_DIR=" + path("logs"),
                           "SOLR_PID_DIR=" + m_server->path(), program()} +
               arguments;
    }

    std::unique_ptr<Server> m_server = std::make_unique<Server>();
};

} // namespace

class SolrTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (!QFile::exists(Solr::program()))
            SKIP_FOR_MISSING_PROGRAM();
        m_solr.start();
        QTRY_VERIFY_WITH_TIMEOUT(m_solr.get("admin/collections?action=LIST").contains("collections"), patience);
        m_solr.run({"create", "-c", "pages", "--shards", "2", "-d", sourcePath("resources/solr")});
        m_site.serveTree(2500);
        m_site.serve("/2498", HttpResponse{.body = "<time datetime=9999-12-31T23:59:59-05:00>never</time>"});
        m_site.serve("/2499",
                     HttpResponse{.body = "<title>2024</title><h1>Crème</h1>我在北京大学学习 <i class=by>Ada</i><time "
                                          "datetime=2026-03-02></time><img src=/a.png>"});
    }

    void equalsTheWorkspaceAfterACrawl()
    {
        QCOMPARE(crawl("finished").object()["attention"], QJsonArray());
        QCOMPARE(m_cli.documents().size(), 2500);
        QCOMPARE(m_solr.documents("pages"), m_cli.documents());
        const auto countFor = [this](const QString &query) {
            return m_solr.get("pages/select?rows=0&q=" + query).value("response")["numFound"].toInt();
        };
        for (const char *query : {"h1_txt:CREME", "%E5%8C%97%E4%BA%AC", "%E4%B9%A0", "vocabulary_author_sxt:Ada",
                                  "title:2024 AND imagescount_i:1 AND collection_sxt:user"})
            QVERIFY2(countFor(query) == 1, query);
        for (const char *shard : {"shard1", "shard2"})
            QVERIFY(countFor(QString("*:*&shards=") + shard) > 1000);
    }

    void equalsItAfterAChangedRecrawl()
    {
        m_site.serve("/2000", page("rewritten", {"/added"}));
        m_site.serve("/added", page("added"));
        m_site.serve("/2001", HttpResponse{.status = 404});
        m_site.serve("/2002", HttpResponse{.status = 403});
        crawl("manual");
        QCOMPARE(m_cli.run({"publish", "--solr", m_solr.address("pages")}).object(),
                 QJsonObject({{"sent", 2}, {"deleted", 1}}));
        QCOMPARE(m_solr.documents("pages"), m_cli.documents());
    }

    void equalsItAfterARestartInMidFlush()
    {
        m_site.serveOthers([](const HttpRequest &request) {
            return page("second edition of " + request.target,
                        request.target == "/" ? numbered("/", 2499) : QStringList());
        });
        // Solr's own configset, which a later test uses, would take the title field for a number from "2024".
        m_site.serve("/2499", page("last"));
        crawl("manual");
        const FlushPlan plan =
            m_cli.workspace().query([](Database &database) { return flushesOfProfiles(database); })->front();
        const auto cut = flushToSolr(m_cli.workspace(), loopbackNetwork(), plan,
                                     {.progressed = [this](const FlushCounts &) { m_solr.kill(); }});
        QVERIFY(getErrorMessage(cut).contains("does not answer"));

        m_solr.start();
        CliResult rest;
        QTRY_VERIFY_WITH_TIMEOUT(m_solr.documents("pages").size() == 2500, patience);
        QVERIFY(m_solr.documents("pages") != m_cli.documents());
        int sent = 0;
        // Solr answers queries a moment before it takes updates.
        QVERIFY(QTest::qWaitFor(
            [&] {
                if (rest.exit != 0) {
                    rest = m_cli.run({"publish"});
                    sent += rest.object()["sent"].toInt();
                }
                return rest.exit == 0;
            },
            patience));
        // 2,496 pages have a new text, and three a new depth.
        QCOMPARE(sent, 2499 - 1000);
        QCOMPARE(m_solr.documents("pages"), m_cli.documents());
    }

    void solrsOwnConfigsetWorksTooAndItsErrorsComeInItsWords()
    {
        m_solr.run({"create", "-c", "plain", "--shards", "2"});
        QCOMPARE(m_cli.run({"publish", "--solr", m_solr.root() + "/solr", "--collection", "plain"}).object()["sent"],
                 2500);
        QCOMPARE(m_solr.documents("plain"), m_cli.documents());

        m_solr.run({"create", "-c", "strict"});
        m_solr.run({"config", "-c", "strict", "--action", "set-user-property", "--property", "update.autoCreateFields",
                    "--value", "false"});
        const CliResult refused = m_cli.run({"publish", "--solr", m_solr.address("strict")});
        QVERIFY2(refused.exit == 1 && refused.errors.contains("unknown field"), qPrintable(refused.errors));
        QVERIFY(m_cli.run({"publish", "--test", "--solr", m_solr.address("missing")}).errors.contains("no collection"));
    }

    void logsIn()
    {
        writeFile(m_solr.path("solr.in.sh"), {});
        m_solr.run({"auth", "enable", "--credentials", "indexer:marmalade", "--block-unknown", "true",
                    "--solr-include-file", m_solr.path("solr.in.sh"), "--auth-conf-dir", m_solr.path({})});
        QTRY_VERIFY_WITH_TIMEOUT(m_cli.run({"publish", "--test"}).errors.contains("401"), patience);
        const QStringList login{"--set", "solrUser=indexer", "--set", "solrPasswordEnv=SOLR_PASSWORD"};
        m_cli.setVariable("SOLR_PASSWORD", "wrong");
        QVERIFY(m_cli.run(QStringList{"publish", "--test"} + login).errors.contains("Bad credentials"));
        m_cli.setVariable("SOLR_PASSWORD", "marmalade");
        QTRY_COMPARE_WITH_TIMEOUT(m_cli.run(QStringList{"publish", "--test"} + login).object()["documents"], 2500,
                                  patience);
        QCOMPARE(m_cli.run(QStringList{"publish", "--full"} + login).object()["sent"], 2500);
    }

private:
    CliResult crawl(const QString &when) const
    {
        return m_cli.run({"crawl", m_site.url(), "--preset", "own-site", "--set", "vocabulary_author_class=by", "--set",
                          "solrURL=" + m_solr.address("pages"), "--set", "publishWhen=" + when});
    }

    Solr m_solr;
    TestSite m_site;
    Cli m_cli;
};

QTEST_GUILESS_MAIN(SolrTest)
#include "SolrTest.moc"
