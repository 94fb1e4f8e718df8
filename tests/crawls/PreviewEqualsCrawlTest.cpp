#include "support/Forecast.h"
#include "support/Nginx.h"
#include "support/Server.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QDir>
#include <QTest>

#include <rapidcheck.h>

using namespace cw;
using namespace cw::test;

namespace {

int below(int limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit));
}

QString oneOf(const QStringList &choices)
{
    return choices[below(int(choices.size()))];
}

/// Pages on several hosts, joined by every kind of link.
struct RandomSite {
    RandomSite()
    {
        const int pages = 8 + below(25);
        for (int number = 0; number < pages; ++number) {
            targets << oneOf({"/", "/docs/", "/docs/api/", "/blog/"}) + 'p' + QString::number(number) +
                           oneOf({"", "", ".html", "?a=1", "?b=2&a=1"});
            urls << server.url(targets.back(),
                               oneOf({"a.test", "a.test", "a.test", "www.a.test", "sub.a.test", "b.test"}));
        }
        server.serve("/robots.txt", plainText("User-agent: *\nDisallow: /blog/p1\nSitemap: " +
                                              server.url("/map.xml", "a.test").toUtf8()));
        server.serve("/map.xml", HttpResponse{.body = "<urlset><url><loc>" + oneOf(urls).toHtmlEscaped().toUtf8() +
                                                      "</loc></url></urlset>",
                                              .type = "text/xml"});
        server.serve("/logo.png", HttpResponse{.body = "image", .type = "image/png"});
        for (int number = 0; number < pages; ++number)
            server.serve(targets[number], randomResponse(number));
    }

    HttpResponse randomResponse(int number) const
    {
        const int kind = below(12);
        // Only forwards, because a circle takes extra requests to find.
        if (kind <= 1 && number + 1 < urls.size())
            return redirect(oneOf(urls.mid(number + 1)), kind == 0 ? 301 : 302);
        if (kind == 2)
            return {.status = 404};
        if (kind == 3)
            return plainText("notes on apples");
        QString html = "<title>" + oneOf({"Apples", "Pears"}) + "</title>" +
                       oneOf({"", "", "", "<meta name=robots content=noindex>", "<meta name=robots content=nofollow>"});
        for (int links = below(7); links > 0; --links) {
            html += oneOf({"<a href='%1'>x</a>", "<a href='%1'>x</a>", "<a href='%1'>x</a>", "<a href='%1#top'>x</a>",
                           "<a rel=nofollow href='%1'>x</a>", "<iframe src='%1'></iframe>",
                           "<link rel=canonical href='%1'>", "<nav><a href='%1'>x</a></nav>"})
                        .arg(oneOf(urls).toHtmlEscaped());
        }
        return {.body = (html + oneOf({"", "<img src=/logo.png>", "<a href=/file.zip>x</a>",
                                       "<a href=mailto:a@a.test>x</a>", "<a href=ftp://a.test/>x</a>"}))
                            .toUtf8()};
    }

    TestSite server;
    QStringList targets;
    QStringList urls;
};

QStringList randomSettings()
{
    const QStringList patterns{".*/docs/.*", ".*/api/.*", ".*p1.*", ".*[02468]", ".*//a.test.*", ".*\\.html"};
    QStringList settings{"range=" + oneOf({"host", "domain", "subdomains", "subpath", "wide"}), "MaxSameHostInQueue=4",
                         "retries=0"};
    for (const char *option : {"mustmatch", "mustnotmatch", "crawlerOriginURLMustMatch", "crawlerOriginURLMustNotMatch",
                               "crawlingDepthExtension", "indexmustmatch", "indexmustnotmatch"}) {
        if (below(5) == 0)
            settings << option + ('=' + oneOf(patterns));
    }
    for (const char *option : {"followFrames", "obeyHtmlRobotsNofollow", "obeyHtmlRobotsNoindex", "crawlingQ",
                               "noindexWhenCanonicalUnequalURL", "useSitemaps", "directDocByURL"})
        settings << option + ('=' + oneOf({"on", "off"}));
    for (const char *choice :
         {"crawlingDepth=1", "crawlingDepth=2", "crawlingDepth=3", "maxQueryParameters=1", "indexText=off",
          "contentTypes=html", "indexMedia=on", "indexcontentmustmatch=.*apples.*",
          "indexcontentmustnotmatch=.*pears.*", "indexMediaTypeMustMatch=.*html", "indexMediaTypeMustNotMatch=.*plain",
          "indexSolrQueryMustMatch=title:apples", "indexSolrQueryMustNotMatch=title:pears", "crawlingDomFilterCheck=on",
          "recrawl=nodoubles", R"(hosts={"a.test":{"doNotFollow":".*3.*","doNotIndex":".*4.*"}})",
          "valency_switch_tag_names=nav ignoredTextKeepsLinks=off"}) {
        if (below(8) == 0)
            settings << QString(choice).split(' ');
    }
    return settings;
}

} // namespace

class PreviewEqualsCrawlTest : public QObject
{
    Q_OBJECT

private slots:
    void onRandomSitesAndProfiles()
    {
        QVERIFY(rc::check([] {
            RandomSite site;
            TestCrawler crawler;
            // The map has every page, whether or not a link leads to it.
            QStringList everything{"range=wide",           "obeyHtmlRobotsNofollow=off",
                                   "MaxSameHostInQueue=4", "retries=0",
                                   "useSitemaps=on",       "indexMedia=on"};
            for (const QString &url : std::as_const(site.urls))
                everything << "crawlingURL=" + url;
            crawler.crawl(site.urls.front(), everything);

            for (int round = 0; round < 3; ++round) {
                const QString start = oneOf(site.urls);
                const QStringList settings = randomSettings();
                RC_LOG() << qPrintable(start + ' ' + settings.join(' ')) << '\n';
                const Preview preview = previewOf(crawler, profileFor(start, settings));
                crawler.crawl(start, settings);
                RC_ASSERT(mismatches(*preview.prediction, crawler).toStdString() == "");
            }
        }));
    }

    void onThePythonDocumentation()
    {
        const QString root = "/usr/share/doc/python3.11/html";
        if (!Nginx::isInstalled() || !QDir(root).exists())
            SKIP_FOR_MISSING_PROGRAM();
        const Nginx nginx(root, Nginx::Security::Plain);
        const QString site = "http://127.0.0.1:" + nginx.port();
        TestCrawler crawler;
        crawler.crawl(site + "/index.html", {"MaxSameHostInQueue=8"});

        const std::pair<QString, QStringList> plans[] = {
            {"/index.html", {"crawlingDepth=1"}},
            {"/library/index.html", {"range=subpath"}},
            {"/index.html", {"mustnotmatch=.*/(genindex.*|contents|py-modindex).html", "mustnotmatch=.*/c-api/.*"}},
            {"/tutorial/index.html", {"mustmatch=.*/(tutorial|howto|faq)/.*", "crawlingDepth=3"}},
            {"/index.html", {"indexmustmatch=.*/library/a.*", "obeyHtmlRobotsNofollow=off"}},
            {"/index.html", {"indexcontentmustmatch=.*coroutine.*", "indexmustnotmatch=.*/whatsnew/.*"}},
            {"/faq/index.html", {"crawlerOriginURLMustMatch=.*/index.html"}},
            {"/howto/index.html", {"crawlingDepth=1", "crawlingDepthExtension=.*/howto/.*", "crawlingQ=off"}},
            {"/reference/index.html",
             {"crawlingMode=sitelist", "mustmatch=http://127.0.0.1:.*", "crawlingDepth=0",
              "noindexWhenCanonicalUnequalURL=on"}},
            {"/using/index.html", {"crawlingDepth=2", "indexSolrQueryMustNotMatch=title:module", "directDocByURL=on"}},
        };
        for (const auto &[start, rules] : plans) {
            const QStringList settings = rules + QStringList{"MaxSameHostInQueue=8"};
            const Preview preview = previewOf(crawler, profileFor(site + start, settings));
            QVERIFY(crawler.crawl(site + start, settings).pages > 5);
            const QString differing = mismatches(*preview.prediction, crawler);
            QVERIFY2(differing.isEmpty(), qPrintable(rules.join(' ') + ": " + differing));
        }
    }
};

QTEST_GUILESS_MAIN(PreviewEqualsCrawlTest)
#include "PreviewEqualsCrawlTest.moc"
