#include "support/Documents.h"
#include "support/Files.h"
#include "support/Forecast.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDir>
#include <QTest>

#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace cw;
using namespace cw::test;

namespace {

/// top/my.docs is the start folder.
void makeTree(const Server &server)
{
    const QString docs = server.path("top/my.docs/");
    QDir().mkpath(docs + "sub folder/empty");
    writeFile(server.path("top/outside.txt"), "outsideword");
    writeFile(docs + ".hidden.txt", "hiddenword");
    writeFile(docs + "report.pdf", pdfWith("pdfword", "page.html"));
    writeFile(docs + "page.html",
              "htmlword <a href=../outside.txt></a><a href=..%2Foutside.txt></a><a href=missing.html></a>");
    writeFile(docs + "50% &ü #1;x=y.txt", "oddword");
    writeFile(docs + "README", "readmeword");
    writeFile(docs + "program", QByteArray(100'000, '\0'));
    writeFile(docs + "sub folder/deep.txt", "deepword");
    QFile::link("..", docs + "sub folder/up");
    QFile::link(".", docs + "again");
    QFile::link("../outside.txt", docs + "exit.txt");
}

QStringList loginOf(const QString &user, const char *variable = "TREE_PASSWORD")
{
    return {QString("hosts={\"files.test\": {\"user\": \"%1\", \"passwordEnv\": \"%2\", \"allowPlaintextFtp\": true}}")
                .arg(user, variable)};
}

void checkCrawl(const QString &top, const QStringList &login)
{
    const QStringList settings = login + QStringList{"range=wide", "holdTraps=off", "maxPages=100"};
    TestCrawler crawler;
    const CrawlStatus status = crawler.crawl(top + "/my.docs", settings);
    QCOMPARE(status.attention, QStringList());
    for (const char *word : {"pdfword", "htmlword", "oddword", "readmeword", "deepword"})
        QVERIFY2(crawler.search(word).size() == 1, word);
    QCOMPARE(crawler.search("outsideword OR hiddenword"), QStringList());
    // The five files and three folders.
    QCOMPARE(status.count(Outcome::Indexed), 8);
    QCOMPARE(crawler.reason(top + "/my.docs/program"), "unsupported-type");
    QCOMPARE(crawler.row(top + "/my.docs/missing.html").status, 404);
    QCOMPARE(mismatches(*previewOf(crawler, profileFor(top + "/my.docs", settings)).prediction, crawler), "");
    QCOMPARE(crawler.damage(), "");
}

void checkRefusal(const QString &top, const QString &user)
{
    qputenv("WRONG_PASSWORD", "wrong");
    TestCrawler crawler;
    const CrawlStatus refused = crawler.crawl(top + "/my.docs/", loginOf(user, "WRONG_PASSWORD"));
    QCOMPARE(crawler.reason(top + "/my.docs/"), "login-refused");
    QCOMPARE(crawler.resume(refused.handle, loginOf(user)).count(Outcome::Indexed), 8);
}

} // namespace

class FileTreeTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("TREE_PASSWORD", "p@ss:w/rd"); }

    void aLocalFolderIsReadBelowItself()
    {
        const Server folder;
        makeTree(folder);
        mkfifo(folder.path("top/my.docs/pipe.txt").toUtf8(), 0600);
        const QString top = "file://" + folder.path("top");
        checkCrawl(top, {});

        TestCrawler crawler;
        crawler.crawl(top + "/my.docs/");
        QCOMPARE(crawler.reason(top + "/outside.txt"), "out-of-range");
        writeFile(folder.path("top/my.docs/sub folder/deep.txt"), "rewritten");
        crawler.crawl(top + "/my.docs/");
        QCOMPARE(crawler.row(top + "/my.docs/report.pdf").status, 304);
        QCOMPARE(crawler.search("rewritten").size(), 1);
        QCOMPARE(crawler.host(crawler.start(top + "/my.docs/"), "local-files").host, "local-files");
    }

    void theWebCannotLeadToFiles()
    {
        const Server folder;
        makeTree(folder);
        const QString start = "file://" + folder.path("top/my.docs/");
        const QString hidden = start + ".hidden.txt";
        TestSite site;
        site.serve("/", page("home", {hidden, "/away", "/map.xml", "smb://a.test/share/", start + "report.pdf"}));
        site.serve("/away", redirect(hidden + "?redirected"));
        for (const QStringList &settings : {QStringList{"crawlingURL=" + start},
                                            {"crawlingURL=" + start, "crawlingMode=sitelist"},
                                            {"crawlingMode=sitelist"}}) {
            TestCrawler crawler;
            crawler.crawl(site.url(), settings + QStringList{"range=wide"});
            for (const QString &url : {hidden, hidden + "?redirected", QString("smb://a.test/share/")})
                QCOMPARE(crawler.reason(url), "unsupported-scheme");
            QCOMPARE(crawler.search("pdfword").size(), settings.first().contains(start) ? 1 : 0);
            QCOMPARE(
                mismatches(*previewOf(crawler, profileFor(site.url(), settings + QStringList{"range=wide"})).prediction,
                           crawler),
                "");
        }
    }

    void ftp()
    {
        if (!QDir("/usr/lib/python3/dist-packages/pyftpdlib").exists())
            SKIP_FOR_MISSING_PROGRAM();
        Server server;
        makeTree(server);
        server.start("/usr/bin/python3", {"-m", "pyftpdlib", "-i", "127.0.0.1", "-p", server.port(), "-d",
                                          server.path("top"), "-u", "reader", "-P", "p@ss:w/rd"});
        checkCrawl("ftp://files.test:" + server.port(), loginOf("reader"));
        checkRefusal("ftp://files.test:" + server.port(), "reader");

        TestCrawler crawler;
        const qsizetype loginCount = readFile(server.path("stderr.log")).count("USER");
        const CrawlStatus refused =
            crawler.crawl("ftp://files.test:" + server.port(), loginOf("reader").replaceInStrings("true", "false"));
        QVERIFY(refused.attention.join(' ').contains("allowPlaintextFtp"));
        QVERIFY(loginCount > 0 && readFile(server.path("stderr.log")).count("USER") == loginCount);
    }

    void smb()
    {
        if (findProgram("smbd").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        Server server;
        makeTree(server);
        // The server follows links itself, so one that leaves the start folder cannot be seen.
        QFile::remove(server.path("top/my.docs/exit.txt"));
        QString settings = "[global]\nsmb ports = $PORT\ninterfaces = 127.0.0.1\nbind interfaces only = yes\nload "
                           "printers = no\nlog file = $DIR/log\n";
        for (const char *folder :
             {"private dir", "lock directory", "state directory", "cache directory", "pid directory", "ncalrpc dir"})
            settings += QString("%1 = $DIR/state\n").arg(folder);
        QDir().mkpath(server.path("state"));
        const QString file = server.configure(
            "smb.conf",
            settings +
                "[share]\npath = $DIR/top\nmangled names = no\n[closed]\npath = $DIR/top\nvalid users = nobody\n");
        const QString user = getpwuid(geteuid())->pw_name;
        runTool("pdbedit", {"--configfile", file, "--create", "--password-from-stdin", "--user", user},
                "p@ss:w/rd\np@ss:w/rd\n");
        server.start("smbd",
                     {"--foreground", "--no-process-group", "--configfile", file, "--log-basename", server.path()});
        checkCrawl("smb://files.test:" + server.port() + "/share", loginOf(user));
        checkRefusal("smb://files.test:" + server.port() + "/share", user);

        TestCrawler crawler;
        const QString closed = "smb://files.test:" + server.port() + "/closed/";
        crawler.crawl(closed, loginOf(user));
        QCOMPARE(crawler.row(closed).status, 403);
    }
};

QTEST_GUILESS_MAIN(FileTreeTest)
#include "FileTreeTest.moc"
