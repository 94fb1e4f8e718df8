#include "support/Cli.h"
#include "support/FakeSolr.h"
#include "support/TestCrawler.h"

#include <QRandomGenerator>
#include <QTest>

#include <filesystem>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int pages = 600;

void copyFolder(const QString &from, const QString &to)
{
    QDir(to).removeRecursively();
    std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                          std::filesystem::copy_options::recursive);
}

/// Every document, and every URL's outcome in the newest crawl.
QStringList stateOf(const Cli &cli)
{
    QStringList state;
    const QMap<QString, QString> documents = cli.documents();
    for (auto document = documents.begin(); document != documents.end(); ++document)
        state << document.key() + ' ' + document.value();
    for (const QJsonObject &row : cli.run({"export", "urls"}).objects())
        state << QString("%1 %2 %3").arg(row["url"].toString(), row["reason"].toString()).arg(row["depth"].toInt());
    state.sort();
    return state;
}

/// Runs the command once undisturbed. Then, each time from the same workspace, kills it at a random moment and has the
/// work finished. `reset` and `state` stand for what lies outside the workspace.
struct Trial {
    QStringList command;
    std::function<void(const Cli &)> finish;
    std::function<QStringList(const Cli &)> state = stateOf;
    std::function<void()> reset = [] {};

    void run(const Cli &prepared, int rounds) const
    {
        const quint32 seed = qEnvironmentVariableIsSet("SEED") ? qEnvironmentVariable("SEED").toUInt()
                                                               : QRandomGenerator::global()->generate();
        qInfo("SEED=%u", seed);
        QRandomGenerator random(seed);
        const Cli cli;
        const auto begin = [&] {
            copyFolder(prepared.workspace().folder(), cli.workspace().folder());
            reset();
            return cli.launch(command);
        };
        const auto undisturbed = begin();
        const TimePoint start = Clock::now();
        QCOMPARE(Cli::finish(*undisturbed).exit, 0);
        Clock::duration span = Clock::now() - start;
        finish(cli);
        const QStringList expected = state(cli);
        QVERIFY(expected.size() > pages / 4);

        for (int kills = 0; kills < rounds;) {
            const auto process = begin();
            const auto delay = std::chrono::duration_cast<Clock::duration>(span * random.generateDouble());
            std::this_thread::sleep_for(delay);
            process->kill();
            if (Cli::finish(*process).exit != -1) {
                span = (span + delay) / 2;
                continue;
            }
            ++kills;
            if (!cli.newestCrawl().isEmpty())
                QCOMPARE(findDamage(cli.workspace()), "");
            finish(cli);
            QCOMPARE(state(cli), expected);
            QCOMPARE(findDamage(cli.workspace()), "");
        }
    }
};

} // namespace

class CrashTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site.serveTree(pages, Milliseconds(4));
        m_other.serveTree(pages);
    }

    void whileCrawling()
    {
        const Cli empty;
        QVERIFY(QDir().mkpath(empty.workspace().folder()));
        const QStringList crawl{"crawl", m_site.url(), "--preset=own-site"};
        Trial{crawl,
              [&crawl](const Cli &cli) {
                  const QJsonObject last = cli.newestCrawl();
                  if (last["state"] != "finished")
                      QCOMPARE(cli.run(last.isEmpty() ? crawl : QStringList{"resume", last["handle"].toString()}).exit,
                               0);
              }}
            .run(empty, 40);
    }

    void whileApplyingARule()
    {
        const Cli cli;
        TestSite list;
        list.serveList("/", 3 * pages);
        const QString handle =
            cli.run({"crawl", list.url(), "--preset=own-site", "--set=maxPages=200", "--set=MaxSameHostInQueue=1"})
                .object()["handle"]
                .toString();
        const QStringList change{"change", handle, "--set=mustnotmatch=.*[37]", "--set=indexmustnotmatch=.*[25]"};
        Trial{change, [&change](const Cli &killed) { QCOMPARE(killed.run(change).exit, 0); }}.run(cli, 20);
    }

    void whileDeleting()
    {
        const Cli cli;
        const QString handle = cli.run({"crawl", m_site.url(), "--preset=own-site"}).object()["handle"].toString();
        QCOMPARE(cli.run({"crawl", m_other.url(), "--preset=own-site"}).exit, 0);
        const QStringList deletion{"delete", "crawl", handle, "--documents", "--yes"};
        Trial{deletion, [&deletion](const Cli &killed) { killed.run(deletion); }}.run(cli, 20);
    }

    void whileFlushing()
    {
        const Cli cli;
        QCOMPARE(cli.run({"crawl", m_site.url(), m_other.url(), "--preset=own-site"}).exit, 0);
        FakeSolr solr;
        const QStringList flush{"publish", "--solr", solr.address()};
        const auto finish = [&](const Cli &killed) {
            QCOMPARE(killed.run(flush).exit, 0);
            QVERIFY(solr.documents() == cli.documents());
        };
        Trial{flush, finish, [&solr](const Cli &) { return solr.documents().keys(); }, [&solr] { solr.clear(); }}.run(
            cli, 20);
    }

private:
    TestSite m_site;
    TestSite m_other{"127.0.0.2"};
};

QTEST_GUILESS_MAIN(CrashTest)
#include "CrashTest.moc"
