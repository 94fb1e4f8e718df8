#include "base/Tr.h"
#include "profile/Entries.h"
#include "profile/Import.h"
#include "profile/Library.h"
#include "profile/OptionTable.h"
#include "profile/OptionsPage.h"
#include "profile/ProfileFile.h"
#include "profile/Settings.h"
#include "profile/Validation.h"
#include "support/Files.h"

#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace cw;
using namespace cw::test;

class ProfileTest : public QObject
{
    Q_OBJECT

private slots:
    void savingWritesEveryOption()
    {
        const QJsonObject saved =
            QJsonDocument::fromJson(toJson({.vocabularies = {"author=byline"}}))["options"].toObject();
        QCOMPARE(size_t(saved.size()), allOptions().size());
        QCOMPARE(saved["vocabulary_author_class"], "byline");
    }

    void theManualListsTheOptionsAsTheyAre()
    {
        QVERIFY2(readFile(sourcePath("docs/options.md")) == optionsPage().toUtf8(),
                 "Run: crawlwright-cli options > docs/options.md");
    }

    void readsFilesAsPeopleSaveThem()
    {
        const QString text =
            "{\r\n\"options\": {\"CrawlingDepth\": \"3\", \"indexText\": \"OFF\", \"range\": \"Host\",\r\n"
            "\"crawlingURL\": \"bücher.test\"}}\r\n";
        const Profile expected{.startUrls = {"bücher.test"}, .range = Range::Host, .maxDepth = 3, .indexText = false};
        const QTemporaryDir folder;
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
            writeFile(folder.filePath("p"), QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            const Result<Imported> read = importOne(folder.filePath("p"));
            QVERIFY2(read && read->profile == expected, qPrintable(getErrorMessage(read)));
        }
    }

    void namesTheFaultOfAFile_data()
    {
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("mention");
        QTest::newRow("syntax") << "{\n\"options\": {\n\"range\": host}}"
                                << "Line 3";
        QTest::newRow("unknown option") << R"({"options": {"depth": 1}})"
                                        << "crawlingDepth";
        QTest::newRow("wrong type") << R"({"options": {"maxPages": [1]}})"
                                    << "maxPages";
        QTest::newRow("fraction") << R"({"options": {"retries": 1.5}})"
                                  << "retries";
        QTest::newRow("option outside") << R"({"range": "host", "options": {}})"
                                        << "range";
        QTest::newRow("newer format") << R"({"format": 2, "options": {}})"
                                      << "newer";
        QTest::newRow("host rule") << R"({"options": {"hosts": {"a.test": {"speed": 1}}}})"
                                   << "hosts: a.test: \"speed";
        QTest::newRow("host speed") << R"({"options": {"hosts": {"a.test": {"delayMs": -1}}}})"
                                    << "a.test: delayMs";
        QTest::newRow("no profile") << "[]"
                                    << "options";
    }

    void namesTheFaultOfAFile()
    {
        QFETCH(QString, json);
        QFETCH(QString, mention);
        const Result<Profile> profile = profileFromJson(json.toUtf8());
        QVERIFY(!profile);
        QVERIFY2(getErrorMessage(profile).contains(mention), qPrintable(getErrorMessage(profile)));
    }

    void readsStartUrls_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::newRow("no scheme") << "a.test/docs"
                                   << "https://a.test/docs";
        QTest::newRow("no scheme but a port") << "localhost:8080"
                                              << "https://localhost:8080/";
        QTest::newRow("upper case") << "HTTP://A.test"
                                    << "http://a.test/";
        QTest::newRow("words") << "not a url"
                               << "";
        QTest::newRow("misspelt scheme") << "htp://a.test"
                                         << "";
        QTest::newRow("missing colon") << "http//a.test"
                                       << "";
        QTest::newRow("a path") << "/tmp/list"
                                << "";
        QTest::newRow("two on a line") << "http://a.test/ http://b.test/"
                                       << "";
        QTest::newRow("mail") << "mailto:a@b.test"
                              << "";
    }

    void readsStartUrls()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        const Result<Url> url = parseStartUrl(typed.toStdString());
        QCOMPARE(url ? toQString(url->href()) : "", expected);
        QVERIFY(url || getErrorMessage(url).contains(typed));
    }

    void neverRepeatsAPassword()
    {
        for (const char *typed :
             {"https://me:hunter2@a.test/", "https://me:hunter2@a b/", "https://me:hunter2#1@a.test/"}) {
            const Result<Url> url = parseStartUrl(typed);
            QVERIFY(!url);
            QVERIFY2(!getErrorMessage(url).contains("hunter2"), typed);
        }
    }

    void neverSavesAPassword()
    {
        const QTemporaryDir folder;
        QVERIFY(!saveProfile({.startUrls = {"me:hunter2@a.test"}}, folder.filePath("p")));
        QVERIFY(!saveProfile({.listLines = {"A,https://me:hunter2@a.test/"}}, folder.filePath("p")));
        QVERIFY(!QFile::exists(folder.filePath("p")));
        QVERIFY(saveProfile({.startUrls = {"https://a.test:81/@me", "not yet a URL"}}, folder.filePath("p")));
    }

    void problemsNameOptionLineAndPlace()
    {
        const Status status =
            validate({.startUrls = {"a.test"}, .mustNotMatch = {"ok", "", "ab**"}, .hostOverrides = {"a.test"}});
        QVERIFY(!status);
        QVERIFY(getErrorMessage(status).contains("mustnotmatch, line 3"));
        QVERIFY(getErrorMessage(status).contains("position 3"));
        QVERIFY(getErrorMessage(status).contains("hostOverrides, line 1"));
    }

    void settingsReplaceAListAndThenAddToIt()
    {
        Profile profile;
        QVERIFY(applySettings(profile, {"stripParameters=a", "stripParameters=b", "mustmatch=x=y"}));
        QCOMPARE(profile.strippedParameters, (Lines{"a", "b"}));
        QCOMPARE(profile.mustMatch, Lines{"x=y"});
        QVERIFY(!applySettings(profile, {"maxPages=5", "retries=-1"}));
        QCOMPARE(profile.maxPages, Profile().maxPages);
    }

    void presetsCombine()
    {
        const QTemporaryDir folder;
        const Library library(folder.path());
        for (const Preset &preset : allPresets()) {
            Profile any;
            QVERIFY2(library.applyPreset(any, preset.name), preset.name);
        }
        Profile profile;
        QVERIFY(library.applyPreset(profile, "section") && library.applyPreset(profile, "own-site"));
        QVERIFY(profile == (Profile{.range = Range::Subpath, .delayMs = 0, .latencyFactor = 0, .requestsPerHost = 16}));
        QVERIFY(library.applyPreset(profile, "whole-site"));
        QCOMPARE(profile.range, Range::Domain);
    }
};

QTEST_GUILESS_MAIN(ProfileTest)
#include "ProfileTest.moc"
