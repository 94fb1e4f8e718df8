#include "support/Cli.h"
#include "support/Files.h"
#include "support/Server.h"
#include "support/TestSite.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

void speak(Cli &cli, const char *locale, bool asksForJson)
{
    cli.setVariable("LANG", locale);
    cli.setJson(asksForJson);
}

constexpr const char *german = "de_DE.UTF-8";
constexpr const char *english = "C.UTF-8";

} // namespace

class LanguageTest : public QObject
{
    Q_OBJECT

private slots:
    void everyStringIsTranslated()
    {
        QProcess check;
        check.start(sourcePath("tools/translations"), {"--check"});
        const CliResult result = Cli::finish(check);
        QVERIFY2(result.exit == 0, qUtf8Printable(result.output + result.errors));
    }

    void peopleReadGermanAndProgramsEnglish()
    {
        TestSite site;
        site.serve("/", page("home", {"/gone"}));
        site.serve("/gone", HttpResponse{.status = 404});
        Cli cli;
        writeFile(cli.path("list"), site.url().toUtf8() + "\nhttp://a b/\n");
        speak(cli, german, false);
        QCOMPARE(cli.run({"crawl", "--set", "crawlingMode=file", "--set", "crawlingFile=" + cli.path("list"), "--set",
                          "intention=Tests"})
                     .exit,
                 0);
        speak(cli, german, true);
        const QString handle = cli.newestCrawl()["handle"].toString();
        speak(cli, german, false);
        for (const QStringList &change : {QStringList{"change", handle, "--set", "delayMs=5"}, {"undo", handle}})
            QCOMPARE(cli.run(change).exit, 0);

        const QString forPeople = cli.run({"status", handle}).output;
        for (const char *words : {"Zweck: Tests", "Zeile 2", "Zurückgenommen: delayMs: von 250 auf 5"})
            QVERIFY2(forPeople.contains(words), qUtf8Printable(forPeople));
        const QByteArray table = cli.run({"export", "broken", "--format", "csv"}).output;
        const QByteArray profile = cli.run({"check", site.url()}).output;
        speak(cli, german, true);
        const QByteArray status = cli.run({"status", handle}).output;
        for (const char *words : {"Purpose: Tests", "Line 2", "Undid: delayMs: from 250 to 5"})
            QVERIFY2(status.contains(words), status);

        speak(cli, english, true);
        QCOMPARE(cli.run({"status", handle}).output, status);
        QVERIFY(table.contains("/gone"));
        QCOMPARE(cli.run({"export", "broken", "--format", "csv"}).output, table);
        QCOMPARE(cli.run({"check", site.url()}).output, profile);
    }

    void aListFromAPipeIsReadOnce()
    {
        Cli cli;
        speak(cli, german, false);
        runTool("mkfifo", {cli.path("list")});
        const auto check =
            cli.launch({"check", "--set", "crawlingMode=file", "--set", "crawlingFile=" + cli.path("list")});
        writeFile(cli.path("list"), "http://127.0.0.1/\nhttp://a b/\n");
        QVERIFY(Cli::finish(*check).errors.contains("Zeile 2"));
    }

    void anOwnerAnswersEachInTheirLanguage_data()
    {
        QTest::addColumn<QString>("ownersLocale");
        QTest::newRow("German owner") << german;
        QTest::newRow("English owner") << english;
    }

    void anOwnerAnswersEachInTheirLanguage()
    {
        QFETCH(QString, ownersLocale);
        const Server port;
        Cli cli;
        cli.setVariable("CRAWLWRIGHT_API_SECRET", "secret");
        speak(cli, qPrintable(ownersLocale), false);
        const auto owner = cli.launch({"serve", "--port", port.port()});
        QString said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(owner->readAllStandardError()).contains("API"), 60'000);

        speak(cli, german, false);
        QVERIFY(cli.run({"pause", "x"}).errors.contains("keinen Crawl"));
        speak(cli, german, true);
        QVERIFY(cli.run({"pause", "x"}).errors.contains("has no crawl"));
        QProcess curl;
        curl.start("curl", {"-s", "--noproxy", "*", "-u", "admin:secret",
                            "http://127.0.0.1:" + port.port() + "/api/v1/crawls/x"});
        QVERIFY(Cli::finish(curl).output.contains("has no crawl"));
        owner->terminate();
        QCOMPARE(Cli::finish(*owner).exit, 0);
    }
};

QTEST_GUILESS_MAIN(LanguageTest)
#include "LanguageTest.moc"
