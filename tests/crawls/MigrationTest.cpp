#include "base/FileLock.h"
#include "storage/migrations/Migrations.h"
#include "store/Schema.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Namespaces.h"
#include "support/TestCrawler.h"

#include <QTest>

#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

using namespace cw;
using namespace cw::test;

namespace {

bool hasNamespaces = false;

void copyFixture(const Workspace &workspace)
{
    QDir().mkpath(workspace.folder());
    writeFile(workspace.databaseFile(), readFile(sourcePath("tests/fixtures/format-1/workspace.sqlite")));
}

int64_t getFormat(const Workspace &workspace)
{
    Database database(workspace.databaseFile(), Database::Access::Write);
    return readFormat(database);
}

QStringList describeSchema(const Workspace &workspace)
{
    Database database(workspace.databaseFile(), Database::Access::Read);
    QStringList lines;
    for (Statement rows =
             database.run("SELECT object.name || ' ' || iif(object.type = 'table', (SELECT group_concat(name "
                          "|| type || pk) FROM pragma_table_info(object.name)), ifnull(sql, '')) "
                          "FROM sqlite_schema AS object ORDER BY object.name");
         rows.next();)
        lines << rows.text().remove(' ');
    return lines;
}

qsizetype countFixtureDocuments()
{
    return parseJsonLines(readFile(sourcePath("tests/fixtures/format-1/documents.jsonl"))).size();
}

} // namespace

class MigrationTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { hasNamespaces = enterOwnNamespaces(); }

private slots:
    void upgradedSchemaEqualsANewOne()
    {
        const Cli cli;
        copyFixture(cli.workspace());
        std::vector<int> percents;
        QVERIFY(migrateWorkspace(cli.workspace(), [&percents](int percent) { percents.push_back(percent); }));
        QVERIFY(percents.front() == 0 && percents.back() == 100 && std::ranges::is_sorted(percents));
        QCOMPARE(describeSchema(cli.workspace()), describeSchema(TestCrawler().workspace()));
        QCOMPARE(findDamage(cli.workspace()), "");
        QVERIFY(migrateWorkspace(cli.workspace(), [](int) { QFAIL("A current workspace needs no upgrade."); }));
    }

    void lastCrawlOfFormat1CanBeRestored()
    {
        const Cli cli;
        copyFixture(cli.workspace());
        const CliResult status = cli.run({"status"});
        QVERIFY(status.errors.contains("Upgrading the workspace: 100%"));
        const QByteArray documents = cli.run({"export", "documents"}).output;
        cli.run({"crawl", "--profile", sourcePath("tests/fixtures/format-1/profile.crawl.json"),
                 "--preset=offline-replay", "--set=indexmustnotmatch=.*"});
        QVERIFY(cli.documents().isEmpty());
        QCOMPARE(cli.run({"rollback", status.object()["handle"].toString(), "--yes"}).exit, 0);
        QCOMPARE(cli.run({"export", "documents"}).output, documents);
    }

    void killedUpgradeLeavesFormat1()
    {
        const Cli cli;
        copyFixture(cli.workspace());
        for (const int fatalPercent : {0, 1, 50, 99}) {
            const pid_t child = fork();
            if (child == 0) {
                std::ignore = migrateWorkspace(cli.workspace(), [fatalPercent](int percent) {
                    if (percent == fatalPercent)
                        raise(SIGKILL);
                });
                _exit(0);
            }
            int status = 0;
            QVERIFY(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
            QCOMPARE(getFormat(cli.workspace()), 1);
        }
        QCOMPARE(cli.documents().size(), countFixtureDocuments());
        QCOMPARE(findDamage(cli.workspace()), "");
    }

    void fullDiskLeavesFormat1()
    {
        if (!hasNamespaces)
            QSKIP(noNamespaces);
        const Cli cli;
        const QString directory = cli.workspace().folder();
        QDir().mkpath(directory);
        mountDisk(directory, 2 << 20);
        const auto unmount = qScopeGuard([&directory] { unmountDisk(directory); });
        copyFixture(cli.workspace());
        // This leaves room for SQLite's shared memory, and for a part of the transaction.
        writeFile(directory + "/ballast", QByteArray(cli.workspace().usage().free - (56 << 10), 'x'));
        const CliResult refused = cli.run({"status"});
        QVERIFY2(refused.exit == 1 && refused.errors.contains("disk is full"), qPrintable(refused.errors));
        QFile::remove(directory + "/ballast");
        QCOMPARE(getFormat(cli.workspace()), 1);
        QCOMPARE(cli.documents().size(), countFixtureDocuments());
    }

    void concurrentCommandsUpgradeOnce()
    {
        const Cli cli;
        copyFixture(cli.workspace());
        std::array<std::unique_ptr<QProcess>, 4> processes;
        std::ranges::generate(processes, [&cli] { return cli.launch({"export", "documents"}); });
        int upgradeCount = 0;
        for (const auto &process : processes) {
            const CliResult result = Cli::finish(*process);
            QCOMPARE(result.objects().size(), countFixtureDocuments());
            upgradeCount += result.errors.contains("100%");
        }
        QCOMPARE(upgradeCount, 1);
    }

    void workspaceOfARunningOlderProgramIsLeftAlone()
    {
        const Cli cli;
        copyFixture(cli.workspace());
        FileLock lock(cli.workspace().folder());
        QVERIFY(lock.tryLock());
        writeFile(cli.workspace().socketPointerFile(), "socket");
        QVERIFY(cli.run({"status"}).errors.contains("an older Crawlwright is using it"));
        QCOMPARE(getFormat(cli.workspace()), 1);
    }
};

QTEST_GUILESS_MAIN(MigrationTest)
#include "MigrationTest.moc"
