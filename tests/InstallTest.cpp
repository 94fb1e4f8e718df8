#include "sample/SampleSite.h"
#include "support/Cli.h"
#include "support/Server.h"

#include <QFile>
#include <QTest>

using namespace cw;
using namespace cw::test;

class InstallTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        runTool("cmake",
                {"--install", QCoreApplication::applicationDirPath() + "/..", "--prefix", m_prefix.filePath("first")});
        QVERIFY(QFile::rename(m_prefix.filePath("first"), m_prefix.filePath("any prefix")));
    }

    void theInstalledProgramFindsItsHelper()
    {
        const auto site = SampleSite::start(0);
        const CliResult found =
            run(QString("crawlwright-cli crawl %1files/checklist.pdf >&2; crawlwright-cli search bucket")
                    .arg((*site)->url()));
        QVERIFY2(found.output.contains("Checklist for the shore"), qUtf8Printable(found.errors));
    }

    void bashCompletes_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("offers");
        QTest::newRow("command") << "pr"
                                 << "probe preview";
        QTest::newRow("flag of the command") << "crawl --p"
                                             << "--profile --preset";
        QTest::newRow("after a flag's value") << "--workspace none st"
                                              << "status";
        QTest::newRow("option") << "crawl --set rang"
                                << "range=";
        QTest::newRow("choice") << "crawl --set range=sub"
                                << "subdomains subpath";
        QTest::newRow("preset") << "check --preset link"
                                << "link-check";
        QTest::newRow("kind") << "export b"
                              << "broken blocked";
        QTest::newRow("word of the usage") << "again x re"
                                           << "refresh";
        QTest::newRow("file") << "import "
                              << "";
    }

    void bashCompletes()
    {
        QFETCH(QString, line);
        if (!QFile::exists("/usr/share/bash-completion/bash_completion"))
            SKIP_FOR_MISSING_PROGRAM();
        // Bash splits words at equals signs too.
        const CliResult result = run(QString(R"sh(. /usr/share/bash-completion/bash_completion
. share/bash-completion/completions/crawlwright-cli
COMP_LINE="crawlwright-cli %1" COMP_POINT=${#COMP_LINE} COMP_WORDS=(${COMP_LINE//=/ = })
[[ $COMP_LINE != *" " ]] || COMP_WORDS+=("")
COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
_crawlwright_cli crawlwright-cli
echo -n "${COMPREPLY[*]}")sh")
                                         .arg(line));
        QTEST(QString(result.output), "offers");
    }

    void theDesktopFilesAndManPagesAreValid()
    {
        if (findProgram("appstreamcli").isEmpty() || findProgram("desktop-file-validate").isEmpty() ||
            findProgram("man").isEmpty())
            SKIP_FOR_MISSING_PROGRAM();
        const CliResult result = run(R"(set -e
desktop-file-validate share/applications/*.desktop
appstreamcli validate --no-net share/metainfo/*.xml
for page in share/man/man1/*; do man --warnings -l "$page"; done)");
        QVERIFY2(result.exit == 0 && result.errors.isEmpty(), qUtf8Printable(result.errors + result.output));
        QVERIFY(result.output.contains("Predict a crawl from stored links."));
    }

private:
    CliResult run(const QString &script) const
    {
        const QString prefix = m_prefix.filePath("any prefix");
        QProcessEnvironment environment;
        environment.insert("HOME", m_prefix.path());
        environment.insert("LANG", "C.UTF-8");
        environment.insert("PATH", prefix + "/bin:/usr/bin:/bin");
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(prefix);
        shell.start("bash", {"-c", script});
        return Cli::finish(shell);
    }

    QTemporaryDir m_prefix;
};

QTEST_GUILESS_MAIN(InstallTest)
#include "InstallTest.moc"
