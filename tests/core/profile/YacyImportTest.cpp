#include "profile/Import.h"
#include "profile/OptionTable.h"
#include "profile/ProfileExport.h"
#include "profile/Settings.h"
#include "support/Files.h"

#include <QTest>

using namespace cw;
using namespace cw::test;

namespace {

/// What differs from a YaCy call with nothing but a start URL.
QString differences(const Profile &profile)
{
    const Profile absent = importText("crawlingURL=a.test")->front().profile;
    QStringList settings;
    for (const Option &option : allOptions()) {
        if (!option.isEqual(profile, absent) && QLatin1StringView(option.name) != "crawlingURL")
            settings << option.name + ('=' + option.text(profile).replace('\n', " | "));
    }
    return settings.join("; ");
}

} // namespace

class YacyImportTest : public QObject
{
    Q_OBJECT

private slots:
    void absentParametersMeanWhatTheyMeanInYacy()
    {
        QCOMPARE(
            changedSettings(importText("crawlingstart&crawlingURL=a.test")->front().profile).join(' '),
            "crawlingURL=a.test range=wide crawlingDepth=8 maxPages=0 obeyHtmlRobotsNofollow=off crawlingQ=off "
            "crawlingDomMaxPages=0 "
            "recrawl=nodoubles reloadIfOlderUnit=year cachePolicy=iffresh storeHTCache=off obeyHtmlRobotsNoindex=off "
            "deleteIfOlderNumber=0 deleteIfOlderUnit=year cleanSearchCache=off");
    }

    void imports_data()
    {
        QTest::addColumn<QString>("parameters");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("note");
        QTest::newRow("autoReCrawl") << "bookmarkFolder=/autoReCrawl/weekly"
                                     << "recrawl=reload; schedule=weekly; scheduleEnabled=off"
                                     << "switched off";
        QTest::newRow("repeat") << "recrawl=scheduler&repeat_time=12&repeat_unit=selhours"
                                << "recrawl=reload; schedule=12h; scheduleEnabled=off"
                                << "switched off";
        QTest::newRow("odd repeat") << "repeat_time=3&repeat_unit=selmonths"
                                    << ""
                                    << "not understood";
        QTest::newRow("true is not on") << "crawlingQ=true&cleanSearchCache=TRUE"
                                        << "cleanSearchCache=on"
                                        << R"(reads "true" as off)";
        QTest::newRow("first value counts") << "crawlingDepth=2&crawlingDepth=5"
                                            << "crawlingDepth=2"
                                            << "";
        QTest::newRow("bad number") << "crawlingDepth=deep"
                                    << ""
                                    << "deep";
        QTest::newRow("raw characters") << "mustnotmatch=.*#a=b&amp;c"
                                        << "mustnotmatch=.*#a=b&amp;c"
                                        << "";
        QTest::newRow("Java pattern") << "mustmatch=https?%2B://x.*"
                                      << "mustmatch=https?://x.*"
                                      << "in RE2";
        QTest::newRow("negation") << "mustmatch=(?!.*logout).*&mustnotmatch=x"
                                  << "mustnotmatch=(?:.*logout).* | x"
                                  << "mustnotmatch";
        QTest::newRow("pattern widens the range") << "range=subpath&mustmatch=.*blog.*"
                                                  << R"(mustmatch=.*blog.* | https?://(www\.)?a\.test(:\d+)?/docs/.*)"
                                                  << "further line";
        QTest::newRow("negation does not") << "range=domain&mustmatch=((?!tag).)*"
                                           << "range=domain; mustnotmatch=.*(?:tag).*"
                                           << "both must hold";
        QTest::newRow("sitemap clears filters") << "crawlingMode=sitemap&sitemapURL=map.xml&mustnotmatch=x"
                                                << "crawlingMode=sitemap; sitemapURL=map.xml; crawlingQ=on"
                                                << "left out: x";
        QTest::newRow("empty index filter") << "indexmustmatch="
                                            << "indexText=off"
                                            << "indexes nothing";
        QTest::newRow("browser") << "agentName=Random+Browser"
                                 << "agentName=browser"
                                 << "obeys it";
        QTest::newRow("vocabulary") << "vocabulary_genre_class=tag"
                                    << "vocabulary_<name>_class=genre=tag"
                                    << "";
        QTest::newRow("collections") << "collection=all,+api:.*/api/.*"
                                     << "collection=all | api:.*/api/.*"
                                     << "";
        QTest::newRow("deletion") << "range=domain&deleteold=on"
                                  << "range=domain; deleteold=on"
                                  << "asks first";
        QTest::newRow("deletion with an unknown unit") << "range=domain&deleteold=age&deleteIfOlderUnit=eon"
                                                       << "range=domain"
                                                       << "so it is off";
        QTest::newRow("unknown") << "colour=red&crawlOrder=on"
                                 << "crawlOrder=on"
                                 << "colour: Not understood";
    }

    void imports()
    {
        QFETCH(QString, parameters);
        QFETCH(QString, expected);
        QFETCH(QString, note);
        const auto imports = importText("/Crawler_p.html?crawlingstart=1&crawlingURL=https://a.test/docs/&" +
                                        parameters + "&transactionToken=&");
        QVERIFY(imports);
        QCOMPARE(imports->front().faults, QStringList());
        QCOMPARE(differences(imports->front().profile), expected);
        QVERIFY2(imports->front().notes.join('\n').contains(note), qPrintable(imports->front().notes.join('\n')));
    }

    void refusesEachFaultyCallAlone()
    {
        const auto imports =
            importText("# mine\r\ncrawlingURL=a.test&mustmatch=(.)%5C1\r\nhello\r\n\r\ncrawlingstart=1\r\ncurl -s "
                       "'http://peer/Crawler_p.html?crawlingURL=a.test|b.test' -o x");
        QCOMPARE(imports->size(), 4);
        QVERIFY(imports->at(0).faults.join(' ').contains("back-reference"));
        QCOMPARE(imports->at(1).place, "line 3");
        QVERIFY(!imports->at(1).faults.isEmpty());
        QVERIFY(imports->at(2).faults.join(' ').contains("crawlingURL"));
        QCOMPARE(imports->at(3).profile.startUrls, (Lines{"a.test", "b.test"}));
    }

    void readsAMultipartBody()
    {
        const auto imports =
            importText("--b\r\nContent-Disposition: form-data; name=\"crawlingMode\"\r\n\r\nfile\r\n--b\r\n"
                       "Content-Disposition: form-data; name=\"crawlingFile$file\"; "
                       "filename=\"u.txt\"\r\nContent-Type: text/plain\r\n\r\n"
                       "http://a.test/?a+b\r\nhttp://b.test/\r\n--b--\r\n");
        QCOMPARE(differences(imports->front().profile),
                 "crawlingMode=file; crawlingFile$file=http://a.test/?a+b | http://b.test/");
    }

    void readsProfileXml()
    {
        const auto imports =
            importText("<crawlProfiles><crawlProfile><name>proxy</name><status>system</status></crawlProfile>\n"
                       "<crawlProfile><handle>h</handle><name>a.test</name><depth>2</depth><recrawlIfOlder>eternity</"
                       "recrawlIfOlder>"
                       "<cacheStrategy>2</cacheStrategy><domMaxPages>2147483647</"
                       "domMaxPages><crawlerCountryMustMatch>DE,AT</crawlerCountryMustMatch>"
                       "<crawlerURLMustMatch>https?+://(www.)?\\Qa.test\\E/docs/.*</"
                       "crawlerURLMustMatch><crawlingQ>True</crawlingQ><status>active</status>"
                       "</crawlProfile></crawlProfiles>");
        QCOMPARE(imports->size(), 1);
        QCOMPARE(imports->front().profile.startUrls, Lines{"https://a.test/docs/"});
        QCOMPARE(differences(imports->front().profile),
                 "crawlingDepth=2; mustmatch=https?://(www.)?\\Qa.test\\E/docs/.*; crawlingQ=on; "
                 "countryMustMatchSwitch=on; countryMustMatchList=DE | AT; cachePolicy=ifexist; bookmarkTitle=a.test");
        QVERIFY(importText("<crawlProfiles>\n<crawlProfile></oops>").error().message.contains("Line 2"));
    }

    void anExportedCallKeepsRangeAndPatternBothBinding()
    {
        const YacyCall call = toYacyCall({.startUrls = {"https://a.test/"}, .mustMatch = {".*a", ".*b"}, .retries = 7});
        const QString decoded = QByteArray::fromPercentEncoding(call.url.toLatin1());
        QVERIFY(decoded.contains("&range=wide&"));
        QVERIFY(decoded.contains("&mustmatch=(?=https?://(www\\.)?a\\.test(:\\d+)?/.*)(?:(?:.*a)|(?:.*b))&"));
        QVERIFY(call.caveat.contains("retries"));
    }

    /// The expected profiles are model-labelled, from YaCy's documented behaviour.
    void importsThePublishedCalls()
    {
        if (!hasConformanceCases())
            QSKIP(noConformanceCases);
        const QStringList expected{
            QString(
                "crawlingDepth=4; crawlingQ=on; crawlingDomMaxPages=10000; crawlingDomFilterCheck=on; recrawl=reload; "
                "reloadIfOlderNumber=1; reloadIfOlderUnit=hour; xsstopw=on"),
            "range=domain; crawlingDepth=1",
            QString(
                "crawlingMode=file; crawlingFile=urls.txt; range=domain; crawlingDepth=0; crawlingQ=on; "
                "crawlingDomMaxPages=10000; cachePolicy=ifexist; storeHTCache=on; schedule=7d; scheduleEnabled=off"),
            QString("range=domain; crawlingDepth=99; crawlingQ=on; crawlingDomMaxPages=10000; storeHTCache=on; "
                    "schedule=7d; scheduleEnabled=off"),
            "crawlingDepth=1; crawlingDomMaxPages=10000; directDocByURL=on; xsstopw=on",
            "crawlingDepth=0; recrawl=reload; reloadIfOlderNumber=1; reloadIfOlderUnit=day",
            "crawlingDepth=1; crawlingDomMaxPages=5; storeHTCache=on",
            "crawlingDepth=100; mustmatch=*; crawlingQ=on",
            "crawlingDepth=2; mustmatch=* | *; crawlingQ=on; crawlingDomMaxPages=2000; storeHTCache=on; crawlOrder=on",
            "crawlingDepth=0; mustnotmatch=*; crawlingQ=on; ipMustnotmatch=*; recrawl=reload",
            QString(
                "range=subpath; crawlingDepth=6; obeyHtmlRobotsNofollow=on; mustnotmatch=*; crawlingDomMaxCheck=on; "
                "crawlingDomMaxPages=20000; obeyHtmlRobotsNoindex=on"),
            QString(
                "crawlingDepth=1; mustmatch=*; crawlingQ=on; recrawl=reload; reloadIfOlderUnit=day; storeHTCache=on; "
                "indexmustmatch=*; xsstopw=on; collection=testcollection; deleteIfOlderNumber=1; "
                "deleteIfOlderUnit=day"),
            "crawlingDepth=0",
            "crawlingDepth=1; recrawl=reload; reloadIfOlderNumber=7; reloadIfOlderUnit=day",
            "crawlingDepth=0; recrawl=reload; reloadIfOlderNumber=7; reloadIfOlderUnit=day",
            "crawlingDepth=2; crawlingDomMaxPages=40",
        };
        const auto imports = importText(readFile(conformancePath("yacy/crawl-starts.txt")));
        const QList<QJsonObject> sent = parseJsonLines(readFile(conformancePath("yacy/crawl-starts.jsonl")));
        QCOMPARE(qsizetype(imports->size()), expected.size());
        for (qsizetype i = 0; i < expected.size(); ++i) {
            QCOMPARE(imports->at(size_t(i)).faults, QStringList());
            Profile profile = imports->at(size_t(i)).profile;
            const QJsonObject parameters = sent[i]["params"].toObject();
            QCOMPARE(joinLines(profile.startUrls),
                     profile.mode == StartMode::File ? "" : parameters["crawlingURL"].toString());
            QCOMPARE(std::exchange(profile.indexMedia, false), parameters["indexMedia"] == "on");
            // Patterns must be as sent, and stand as * above.
            for (const Option &option : allOptions()) {
                const auto *list = std::get_if<LinesField>(&option.field);
                if (!list || list->kind != LinesField::Kind::Patterns || option.isDefault(profile))
                    continue;
                QCOMPARE(option.text(profile).section('\n', 0, 0), parameters[option.name].toString());
                std::ranges::fill(profile.*list->member, "*");
            }
            QCOMPARE(differences(profile), expected[i]);
        }
    }
};

QTEST_GUILESS_MAIN(YacyImportTest)
#include "YacyImportTest.moc"
