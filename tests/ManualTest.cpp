#include "sample/SampleSite.h"
#include "support/Cli.h"
#include "support/FakeSolr.h"
#include "support/Files.h"
#include "support/RedisServer.h"
#include "support/Server.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

QStringList pages()
{
    QStringList found{"README.md"};
    for (const QString &name : QDir(sourcePath("docs")).entryList({"*.md"}))
        found << "docs/" + name;
    return found;
}

QStringList captures(const QString &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found << match.captured(1);
    return found;
}

QString commandsOf(const QString &page)
{
    return captures(R"(^```sh\n((?s).*?)^```)", readFile(sourcePath(page))).join("");
}

// A reader waits for a server that has just been started, and sees when curl is refused.
constexpr const char *reader = R"(set -eo pipefail
trap 'jobs -p | xargs -r kill; wait' EXIT
await() { for _ in {1..600}; do (: </dev/tcp/127.0.0.1/$1) 2>/dev/null && return; sleep 0.1; done; false; }
curl() { command curl --fail-with-body "$@"; }
set -x
)";

} // namespace

class ManualTest : public QObject
{
    Q_OBJECT

private slots:
    void commandsRun_data()
    {
        QTest::addColumn<QString>("script");
        for (const QString &page : pages()) {
            if (const QString script = commandsOf(page); !script.isEmpty())
                QTest::newRow(qPrintable(page)) << script;
        }
    }

    void commandsRun()
    {
        QFETCH(QString, script);
        if (!RedisServer::isInstalled() || findProgram("jq").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        const auto sample = SampleSite::start(0);
        const Server ownSample;
        const Server api;
        const FakeSolr solr;
        const RedisServer redis("PASSWORD");
        const QString sampleUrl =
            script.contains("cli sample") ? "http://127.0.0.1:" + ownSample.port() + '/' : (*sample)->url();
        script.replace("http://127.0.0.1:8719/", sampleUrl)
            .replace("127.0.0.1:8090", "127.0.0.1:" + api.port())
            .replace("http://localhost:8983/solr/pages", solr.address())
            .replace("10.0.0.5:6379", redis.url().section('/', -1))
            .replace("sample &", QString("sample --port %1 & await %1").arg(ownSample.port()))
            .replace("serve &", QString("serve --port %1 & await %1").arg(api.port()));
        for (const QString &host : captures("://(?:[^/@ ]*@)?([^/: \n]+)", script))
            QCOMPARE(host, "127.0.0.1");

        const QTemporaryDir home;
        QProcessEnvironment environment;
        environment.insert("HOME", home.path());
        environment.insert("LANG", "C.UTF-8");
        environment.insert("PATH", QCoreApplication::applicationDirPath() + "/../bin:/usr/bin:/bin");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(home.path());
        shell.setStandardOutputFile(QProcess::nullDevice());
        shell.start("bash", {"-c", reader + script});
        const CliResult result = Cli::finish(shell);
        QVERIFY2(result.exit == 0, qUtf8Printable(result.errors.right(900)));
    }

    void linksLeadSomewhere()
    {
        for (const QString &page : pages()) {
            const QFileInfo from(sourcePath(page));
            for (const QString &link : captures(R"(\]\(([^):\s]+)\))", readFile(from.filePath()))) {
                const QString file =
                    link.startsWith('#') ? from.filePath() : from.dir().filePath(link.section('#', 0, 0));
                QVERIFY2(QFile::exists(file), qPrintable(page + ": " + link));
                QStringList anchors = captures("^#+ (.*)", readFile(file));
                for (QString &anchor : anchors)
                    anchor = anchor.toLower().remove(QRegularExpression(R"([^\w -])")).replace(' ', '-');
                QVERIFY2(!link.contains('#') || anchors.contains(link.section('#', 1)), qPrintable(page + ": " + link));
            }
            QVERIFY2(page == "README.md" || readFile(sourcePath("README.md")).contains(page.toUtf8()),
                     qPrintable(page));
        }
    }

    void everyCommandIsDescribed()
    {
        Cli cli;
        cli.setJson(false);
        const QStringList commands = QString(cli.run({"complete", "--", ""}).output).split('\n', Qt::SkipEmptyParts);
        QVERIFY(commands.contains("crawl"));
        const QString page = readFile(sourcePath("docs/command-line.md"));
        for (const QString &command : commands)
            QVERIFY2(page.contains(QRegularExpression('`' + command + "[ `]")), qPrintable(command));
    }
};

QTEST_GUILESS_MAIN(ManualTest)
#include "ManualTest.moc"
