#include "planning/Explanation.h"
#include "planning/ParameterRule.h"
#include "policy/PlanReview.h"
#include "support/Forecast.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QRegularExpression>
#include <QTest>

using namespace cw;
using namespace cw::test;

class PreviewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site.serve("/robots.txt", plainText("User-agent: *\nDisallow: /private\nAllow: /docs/"));
        m_site.serve("/",
                     page("home", {"/docs/", "/blog/", "/private", "/app", "/away", "/list?sort=a", "/list?sort=b"}));
        m_site.serve("/docs/", page("docs", {"a", "b", "manual.pdf"}));
        m_site.serve("/blog/", page("blog", {"/only-from-blog"}));
        m_site.serve("/app", HttpResponse{.body = "<div id=root></div><script src=app.js></script>"});
        m_site.serve("/away", redirect("http://elsewhere.invalid/"));
        m_site.serveOthers([](const HttpRequest &request) { return page("leaf " + request.target); });
        m_crawler.crawl(m_site.url());
        m_site.close();
    }

    void anEditShowsWhatItLosesAndWhatItCutsOff()
    {
        Previewer previewer(m_crawler.workspace(), loopbackNetwork());
        const Preview before = *previewer.preview(profileFor(m_site.url()));
        QCOMPARE(before.summary.count(Fate::Indexed), 10);
        QVERIFY(before.summary.describeLimits().startsWith("The map covers all"));
        const Preview after = *previewer.preview(
            profileFor(m_site.url(), {"mustnotmatch=" + QString::fromStdString(patternForArea("127.0.0.1/blog/"))}));
        const Difference difference = compare(*before.prediction, *after.prediction);
        QCOMPARE(difference.describe(), "The last edit gains 0 and loses 2. Cut off from all links: 1.");
        QVERIFY(difference.losses.at(1).message.contains("led through " + m_site.url("/blog/")));
        QCOMPARE(compare(*after.prediction, *before.prediction).gained, 2);
        const Preview withoutDocs = *previewer.preview(profileFor(m_site.url(), {"mustnotmatch=.*/docs/.*"}));
        QCOMPARE(compare(*before.prediction, *withoutDocs.prediction).describe(), "The last edit gains 0 and loses 4.");
        QVERIFY(!previewer.preview(profileFor(m_site.url(), {"mustmatch=("})));
    }

    void limitsGiveTheCountAndMarkTheRestUncertain()
    {
        const Summary capped = preview({"maxPages=3"}).summary;
        QCOMPARE(capped.count(Fate::Indexed), 3);
        QVERIFY(capped.uncertain > 0 && capped.uncertain == capped.count(Fate::Left));
        const Summary wide = preview({"range=wide"}).summary;
        QCOMPARE(wide.count(Fate::Unknown), 1);
        QVERIFY(wide.describeLimits().contains("lower bound"));
        QCOMPARE(std::chrono::floor<Seconds>(preview({"delayMs=2000"}).summary.time), Seconds(22));
    }

    void aStrippedParameterMergesItsUrls()
    {
        Profile profile = profileFor(m_site.url());
        const MapParameter parameter = previewOf(m_crawler, profile).prediction->map->parameters.at(0);
        QVERIFY(parameter.name == "sort" && parameter.urls == 2 && parameter.values == 2);
        for (const auto &[rule, indexed] :
             {std::pair(ParameterRule::Strip, 9), std::pair(ParameterRule::DoNotFollow, 8),
              std::pair(ParameterRule::Keep, 10)}) {
            setRule(profile, "sort", rule);
            QCOMPARE(ruleFor(profile, "sort"), rule);
            QCOMPARE(previewOf(m_crawler, profile).summary.count(Fate::Indexed), indexed);
        }
    }

    void warns_data()
    {
        QTest::addColumn<QStringList>("settings");
        QTest::addColumn<QString>("words");
        QTest::newRow("matches nothing") << QStringList{"mustnotmatch=.*/blog/", "mustnotmatch=.*/nosuch"}
                                         << "line 2: This pattern matches no URL";
        QTest::newRow("excludes everything") << QStringList{"mustnotmatch=http.*"} << "match everything";
        QTest::newRow("includes everything") << QStringList{"mustmatch=.*"} << "changes nothing";
        QTest::newRow("shadowed") << QStringList{"mustnotmatch=.*/docs/.+", "mustnotmatch=.*/docs/a"}
                                  << "line 2: This pattern is shadowed";
        QTest::newRow("load filter") << QStringList{"mustmatch=.*pdf"} << "use indexmustmatch";
        QTest::newRow("barred start") << QStringList{"crawlingURL=" + m_site.url("/private")}
                                      << "Barred by robots.txt, line 2";
        QTest::newRow("start leaves the range")
            << QStringList{"crawlingURL=" + m_site.url("/away")} << "redirects to http://elsewhere.invalid/";
        QTest::newRow("scripts") << QStringList() << "/app is empty without JavaScript";
    }

    void warns()
    {
        QFETCH(QStringList, settings);
        QFETCH(QString, words);
        QString messages;
        for (const Problem &warning : preview(settings).warnings)
            messages += warning.message() + ' ';
        QVERIFY2(messages.contains(words), qPrintable(messages));
        QVERIFY(preview({"mustnotmatch=.*/app", "indexmustmatch=.*/docs/.*"}).warnings.empty());
    }

    void aWideCrawlWithNoLimitDrawsAWarning()
    {
        QVERIFY(findWarnings(profileFor(m_site.url(), {"range=wide"})).empty());
        QVERIFY(findWarnings(profileFor(m_site.url(), {"range=wide", "maxPages=0"}))
                    .at(0)
                    .problem.cause.contains("never ends"));
    }

    void pinsAreChecked_data()
    {
        QTest::addColumn<QString>("pin");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<Pin::State>("state");
        const auto add = [this](const char *name, const QString &option, const char *target, const char *rule,
                                Pin::State state) {
            QTest::newRow(name) << option + '=' + m_site.url(target) << rule << state;
        };
        add("indexed", "expectIndexed", "/docs/a?utm_source=x", "retries=0", Pin::State::Holds);
        add("only followed", "expectIndexed", "/docs/a", "indexmustnotmatch=.*a", Pin::State::Fails);
        add("cut off", "expectIndexed", "/only-from-blog", "mustnotmatch=.*/blog/", Pin::State::Fails);
        add("linked from nowhere", "expectIndexed", "/orphan", "retries=0", Pin::State::Fails);
        add("beyond the map", "expectIndexed", "/orphan", "range=wide", Pin::State::Undecided);
        add("skipped", "expectSkipped", "/private/x", "range=wide", Pin::State::Holds);
        add("not skipped", "expectSkipped", "/docs/a", "retries=0", Pin::State::Fails);
    }

    void pinsAreChecked()
    {
        QFETCH(QString, pin);
        QFETCH(QString, rule);
        QFETCH(Pin::State, state);
        QCOMPARE(preview({pin, rule}).pins.at(0).state, state);
    }

    void anExplanationHasThePathAndEachCheckInOrder()
    {
        const Preview made =
            preview({"indexmustnotmatch=.*/x", "indexmustnotmatch=.*/docs/a", "indexcontentmustmatch=.*"});
        QVERIFY(m_crawler.workspace().read([&](Database &database) {
            const Explanation planned = *explain(*made.prediction, &database, m_site.url("/docs/%61#top"));
            QCOMPARE(planned.path, (QStringList{m_site.url(), m_site.url("/docs/"), m_site.url("/docs/a")}));
            QStringList steps;
            for (const Explanation::Step &step : planned.steps) {
                if (step.option && (!step.message.isEmpty() || step.state != Explanation::Step::State::Passed))
                    steps << QString("%1 %2 %3").arg(step.option, nameOf(step.state)).arg(step.line);
            }
            QCOMPARE(steps.join(", "), "crawlingDepth passed 0, robots.txt passed 0, indexmustnotmatch decided 2, "
                                       "obeyHtmlRobotsNoindex unchecked 0, indexcontentmustmatch unchecked 0");

            const CrawlId crawl = crawls::all(database).front().id;
            QVERIFY(explain(database, crawl, m_site.url("/private"))->message.contains("line 2: Disallow: /private"));
            QVERIFY(explain(database, crawl, m_site.url("/orphan"))->isUnknown);
            QVERIFY(!explain(database, crawl, "no url"));
        }));
    }

    void aProbeSpreadsOverTheFoldersAndLeavesTheIndexAlone()
    {
        TestSite site;
        site.serveList("/", 0);
        site.serve("/robots.txt", plainText("Sitemap: /map.txt"));
        site.serve("/map.txt", plainText(site.url("/orphans/1").toUtf8()));
        site.serve("/", page("home", numbered("/big/", 500) + numbered("/small/", 3) + numbered("/big/deep/", 3)));
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=0"});
        site.serve("/", page("changed", numbered("/big/", 500) + numbered("/small/", 3) + numbered("/big/deep/", 3)));
        const Profile profile = profileFor(site.url(), {"indexcontentmustnotmatch=.*entry /small.*"});
        QCOMPARE(crawler.waitForEnd(crawler.send({.command = Command::Start, .profile = probeFor(profile, 20)}).handle)
                     .pages,
                 20);
        QCOMPARE(site.pageTargets().filter(QRegularExpression("small|deep|orphans")).size(), 7);
        QCOMPARE(crawler.documents().values(), QStringList{"home"});

        const Summary summary = previewOf(crawler, profile).summary;
        QCOMPARE(summary.count(Fate::Followed), 3);
        QCOMPARE(summary.count(Fate::Indexed) + summary.count(Fate::Unknown), 504);
        QCOMPARE(crawler.damage(), "");
    }

private:
    Preview preview(const QStringList &settings) const
    {
        return previewOf(m_crawler, profileFor(m_site.url(), settings));
    }

    TestSite m_site;
    TestCrawler m_crawler;
};

QTEST_GUILESS_MAIN(PreviewTest)
#include "PreviewTest.moc"
