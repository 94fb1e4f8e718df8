#include "base/FileLock.h"
#include "support/Cli.h"
#include "support/Files.h"
#include "support/Namespaces.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

constexpr int pagesPerHost = 1000;
bool hasNamespaces = false;

/// Pages of 12 KB that hardly compress.
void serveBulk(TestSite &site)
{
    site.serveList("/", pagesPerHost - 1);
    site.serveOthers([](const HttpRequest &request) {
        std::array<quint32, 2300> noise{};
        QRandomGenerator(quint32(qHash(request.target, 0))).generate(noise.begin(), noise.end());
        const QByteArray filler = QByteArray(reinterpret_cast<const char *>(noise.data()), sizeof noise).toBase64();
        return HttpResponse{.body = "<!--" + filler + "-->page " + request.target.toLatin1(), .delay = Milliseconds(3)};
    });
}

class SmallDisk
{
public:
    SmallDisk(const Cli &cli, int megabytes) : m_folder(cli.workspace().folder())
    {
        QDir().mkpath(m_folder);
        mountDisk(m_folder, int64_t(megabytes) << 20);
    }
    ~SmallDisk() { unmountDisk(m_folder); }

    /// Takes less if less is free.
    void occupy(int megabytes) const
    {
        QFile ballast(m_folder + "/ballast");
        ballast.open(QIODevice::Append | QIODevice::Unbuffered);
        ballast.write(QByteArray(qsizetype(megabytes) << 20, 'x'));
    }
    void vacate() const { QFile::remove(m_folder + "/ballast"); }

private:
    const QString m_folder;
};

QStringList crawlOf(const TestSite &site)
{
    return {"crawl", site.url(), "--preset=own-site", "--set=MaxSameHostInQueue=1"};
}

QMap<QString, QByteArray> contentsOf(const QString &folder)
{
    QMap<QString, QByteArray> files;
    // A reader of SQLite leaves these two behind, empty of data.
    for (const QFileInfo &file : QDir(folder).entryInfoList(QDir::Files)) {
        if (!file.fileName().endsWith("-shm") && file.size() > 0)
            files[file.fileName()] = readFile(file.filePath());
    }
    return files;
}

} // namespace

class DiskTest : public QObject
{
    Q_OBJECT

public:
    static void initMain() { hasNamespaces = enterOwnNamespaces(); }

private slots:
    void aNearlyFullDiskPausesTheCrawlAndDeletingMakesRoom()
    {
        if (!hasNamespaces)
            QSKIP(noNamespaces);
        TestSite first;
        TestSite second("127.0.0.2");
        serveBulk(first);
        serveBulk(second);
        const Cli cli;
        const SmallDisk disk(cli, 22);
        const QString older = cli.run(crawlOf(first)).object()["handle"].toString();
        const CliResult paused = cli.run(crawlOf(second));
        QCOMPARE(paused.exit, 3);
        QVERIFY2(paused.errors.contains("disk is nearly full"), qPrintable(paused.errors));
        QCOMPARE(cli.newestCrawl()["lacksSpace"], true);

        const CliResult deleted = cli.run({"delete", "crawl", older, "--documents", "--yes"});
        QVERIFY2(deleted.object()["documents"] == pagesPerHost, qPrintable(deleted.errors));
        const CliResult resumed = cli.run({"resume", paused.object()["handle"].toString()});
        QCOMPARE(countOf(resumed.object(), "indexed"), pagesPerHost);
        QCOMPARE(resumed.object()["lacksSpace"], false);
        QCOMPARE(std::ssize(second.pageRequests()), pagesPerHost);
        QCOMPARE(findDamage(cli.workspace()), "");
    }

    void aDiskThatFillsAtOnceLosesNothing()
    {
        if (!hasNamespaces)
            QSKIP(noNamespaces);
        TestSite site;
        serveBulk(site);
        const Cli cli;
        const SmallDisk disk(cli, 64);
        const auto process = cli.launch(crawlOf(site));
        QTRY_VERIFY_WITH_TIMEOUT(site.pageRequests().size() > 150, 30'000);
        disk.occupy(64);
        const CliResult stopped = Cli::finish(*process);
        QVERIFY(stopped.exit == 1 || stopped.exit == 3);
        QVERIFY2(stopped.errors.contains(QRegularExpression("disk is (nearly )?full")), qPrintable(stopped.errors));

        disk.vacate();
        QCOMPARE(findDamage(cli.workspace()), "");
        QCOMPARE(cli.run({"resume", cli.newestCrawl()["handle"].toString()}).exit, 0);
        QCOMPARE(cli.documents().size(), pagesPerHost);
        QCOMPARE(findDamage(cli.workspace()), "");
    }

    void aDamagedOrNewerWorkspaceIsRefusedWithAdviceAndLeftAlone_data()
    {
        QTest::addColumn<int>("offset");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("advice");
        QTest::newRow("no database") << 0 << QByteArray(16, 'x') << "Restore the folder from a backup";
        QTest::newRow("a damaged schema") << 100 << QByteArray(3000, 'x') << "Restore the folder from a backup";
        QTest::newRow("damaged tables") << 8192 << QByteArray(120'000, 'x') << "Restore the folder from a backup";
        QTest::newRow("cut short") << 65'536 << QByteArray() << "Restore the folder from a backup";
        QTest::newRow("newer") << 63 << QByteArray("\x63") << "format 99 needs a newer Crawlwright";
        QTest::newRow("another program's") << 68 << QByteArray("else") << "belongs to another program";
    }

    void aDamagedOrNewerWorkspaceIsRefusedWithAdviceAndLeftAlone()
    {
        QFETCH(int, offset);
        QFETCH(QByteArray, replacement);
        QFETCH(QString, advice);
        TestSite site;
        site.serveTree(5);
        const Cli cli;
        QCOMPARE(cli.run(crawlOf(site)).exit, 0);
        QByteArray bytes = readFile(cli.workspace().databaseFile());
        writeFile(cli.workspace().databaseFile(),
                  replacement.isEmpty() ? bytes.left(offset) : bytes.replace(offset, replacement.size(), replacement));
        const auto before = contentsOf(cli.workspace().folder());
        site.clearLog();
        for (const QStringList &command :
             {crawlOf(site), {"search", "word1"}, {"status"}, {"delete", "host", "127.0.0.1", "--yes"}}) {
            const CliResult result = cli.run(command);
            QCOMPARE(result.exit, 1);
            QVERIFY2(result.errors.contains(advice), qPrintable(result.errors));
        }
        QVERIFY(contentsOf(cli.workspace().folder()) == before);
        QCOMPARE(site.mostInFlight(), 0);
    }

    void aLockHoldsOnlyWhileItsOwnerLives()
    {
        TestSite site;
        site.serveTree(3, Seconds(60));
        const Cli cli;
        const auto process = cli.launch(crawlOf(site));
        QTRY_COMPARE(site.requestCount("/"), 1);
        QVERIFY(!FileLock(cli.workspace().folder()).tryLock());
        process->kill();
        Cli::finish(*process);
        QVERIFY(FileLock(cli.workspace().folder()).tryLock());
    }

    void networkFileSystemsAreToldFromLocalOnes()
    {
        for (const char *type : {"nfs", "nfs4", "cifs", "smb3", "fuse.sshfs"})
            QVERIFY2(isNetworkFileSystem(type), type);
        for (const char *type : {"ext4", "btrfs", "tmpfs", "overlay", "fuseblk", "fuse.gocryptfs", ""})
            QVERIFY2(!isNetworkFileSystem(type), type);
    }
};

QTEST_GUILESS_MAIN(DiskTest)
#include "DiskTest.moc"
