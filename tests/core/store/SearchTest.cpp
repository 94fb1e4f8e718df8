#include "store/Search.h"
#include "support/TestCrawler.h"
#include "support/TestSite.h"

#include <QTest>

#include <rapidcheck.h>

using namespace cw;
using namespace cw::test;

class SearchTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_site.serve("/", page("start", {"/tide", "/water", "/fr", "/zh", "/ru"}));
        m_site.serve("/tide", HttpResponse{.body = "<title>Harbour</title>High water at noon, with --verbose on."});
        m_site.serve("/water", HttpResponse{.body = "<title>Water</title>The water is high, near the harbour."});
        m_site.serve("/fr", page("Crème brûlée"));
        m_site.serve("/zh", page("我在北京大学学习 Qt"));
        m_site.serve("/ru", HttpResponse{.body = "<meta charset=windows-1251>\xEF\xF0\xE8\xE2\xE5\xF2 \xEC\xE8\xF0"});
        QCOMPARE(m_crawler.crawl(m_site.url()).count(Outcome::Indexed), 6);
    }

    void finds_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("expected");
        QTest::newRow("title ranks first") << "harbour"
                                           << "/tide /water";
        QTest::newRow("all words") << "water noon"
                                   << "/tide";
        QTest::newRow("phrase") << R"("high water")"
                                << "/tide";
        QTest::newRow("typographic quotes") << "“water is”"
                                            << "/water";
        QTest::newRow("prefix") << "noo*"
                                << "/tide";
        QTest::newRow("exclusion") << "water -noon"
                                   << "/water";
        QTest::newRow("dashes") << "--verbose"
                                << "/tide";
        QTest::newRow("accents") << "CREME brulee"
                                 << "/fr";
        QTest::newRow("Chinese word") << "北京大学"
                                      << "/zh";
        QTest::newRow("Chinese character") << "习"
                                           << "/zh";
        QTest::newRow("character inside a run") << "京"
                                                << "/zh";
        QTest::newRow("across scripts") << R"("学习 qt")"
                                        << "/zh";
        QTest::newRow("other order") << "京北"
                                     << "";
        QTest::newRow("Cyrillic") << "ПРИВЕТ"
                                  << "/ru";
        QTest::newRow("syntax is text") << "title: NEAR( \"a OR * ^ '; DROP TABLE url"
                                        << "";
        QTest::newRow("field") << "title:water"
                               << "/water";
        QTest::newRow("alternatives") << "noon OR brûlée"
                                      << "/fr /tide";
        QTest::newRow("field outside the index") << "water sku:*/tide"
                                                 << "/tide";
        QTest::newRow("no words at all") << "url:/.*fr/"
                                         << "/fr";
        QTest::newRow("wildcard") << "h?rb*r noon"
                                  << "/tide";
        QTest::newRow("leading wildcard") << "*ulee"
                                          << "/fr";
        QTest::newRow("range") << "water wordcount_i:[* TO 7] -sku:*/water"
                               << "/tide";
        QTest::newRow("a question") << "water at noon?"
                                    << "/tide";
        QTest::newRow("unfinished phrase") << "\"high wa* "
                                           << "";
        QTest::newRow("no field but code") << "high::water"
                                           << "/tide";
        QTest::newRow("no word") << R"("" * -)"
                                 << "";
    }

    void finds()
    {
        QFETCH(QString, query);
        QFETCH(QString, expected);
        QCOMPARE(m_crawler.search(query).join(' ').remove(m_site.url("")), expected);
    }

    void marksMatchesInAReadableSnippet()
    {
        const auto hits =
            m_crawler.workspace().query([](Database &database) { return search(database, {"мир"}).hits; });
        QVERIFY(hits && hits->size() == 1);
        const Snippet &snippet = hits->front().snippet;
        QCOMPARE(snippet.text, "привет мир");
        QCOMPARE(snippet.matches.size(), 1);
        QCOMPARE(snippet.text.mid(snippet.matches[0].start, snippet.matches[0].length), "мир");
    }

    void aSnippetShowsWhereTheWordsStandTogether()
    {
        const std::string filler = QString("äöü filler ").repeated(60).toStdString();
        const Snippet snippet =
            snippetOf("tide " + filler + "the HIGH tides rise " + filler, parseSearchQuery("high tid* -rise"));
        QVERIFY(snippet.text.startsWith("…") && snippet.text.endsWith("…") &&
                !snippet.text.contains(QChar::ReplacementCharacter));
        QStringList marked;
        for (const Snippet::Match &match : snippet.matches)
            marked << snippet.text.mid(match.start, match.length);
        QCOMPARE(marked, QStringList({"HIGH", "tides"}));
    }

    void filtersByHostTypeCollectionAndField()
    {
        TestSite site;
        site.serve("/", HttpResponse{.body = "<html lang=de-AT>pear <i class=by>Ada \"L\"</i><a href=/t></a>"});
        site.serve("/t", plainText("pear"));
        TestCrawler crawler;
        crawler.crawl(site.url("/", "a.test"), {"vocabulary_author_class=by", "collection=fruit"});
        crawler.crawl(site.url("/", "b.test"));
        const auto count = [&](const SearchRequest &request) {
            return crawler.workspace()
                .query([&](Database &database) { return search(database, request); })
                ->matches.value_or(-1);
        };
        QCOMPARE(count({.text = "pear"}), 4);
        QCOMPARE(count({.text = "pear", .host = "A.test"}), 2);
        QCOMPARE(count({.text = "pear", .host = "a.test", .mediaType = "text/plain"}), 1);
        QCOMPARE(count({.collection = "fruit"}), 2);
        QCOMPARE(count({.field = "author=Ada \"L\""}), 1);
        QCOMPARE(count({.field = "author=Ada"}), 0);
        QCOMPARE(count({.field = "author"}), 1);
        QCOMPARE(count({.text = "pear -host:a.test language:de"}), 1);
        QCOMPARE(count({.text = "host:b.*"}), 2);
        // The filters' own tokens are no words.
        QCOMPARE(count({.text = "cfruit OR \4cfruit OR h*"}), 0);
        const SearchChoices choices = *crawler.workspace().query(searchChoices);
        QCOMPARE(choices.hosts + choices.mediaTypes + choices.collections + choices.fields,
                 QStringList({"a.test", "b.test", "text/html", "text/plain", "fruit", "user", "author=Ada \"L\""}));

        crawler.crawl(site.url("/", "a.test"), {"vocabulary_author_class=by", "collection=veg"});
        QCOMPARE(count({.collection = "fruit"}), 0);
        QCOMPARE(count({.collection = "veg"}), 2);
        QCOMPARE(crawler.damage(), "");
    }

    void aLargeIndexGivesFirstResultsForAPrefixAndCanBeCancelled()
    {
        TestSite site;
        site.serveTree(300);
        TestCrawler crawler;
        crawler.crawl(site.url(), {"crawlingDepth=0"});
        // The size of an index is told by its row ids.
        Database(crawler.workspace().databaseFile(), Database::Access::Write)
            .run("INSERT INTO version (id) VALUES (1000000)");
        crawler.crawl(site.url());
        const auto ask = [&](Haste haste, const std::stop_token &stopToken = {}) {
            return crawler.workspace().query([&](Database &database) { return search(database, {"wor*"}, haste); },
                                             stopToken);
        };
        const SearchResult first = *ask(Haste::FirstResults);
        QVERIFY(first.isPartial && !first.hits.empty() && !first.matches);
        QCOMPARE(ask(Haste::None)->matches, 300);
        std::stop_source stopSource;
        stopSource.request_stop();
        QCOMPARE(ask(Haste::None, stopSource.get_token()).error().message, "Cancelled.");
    }

    void anyTextIsSafe()
    {
        const bool holds = rc::check([this] {
            const auto pieces = rc::gen::element<std::string>(
                "\"", "*", "(", ")", ":", "-", " ", "\\", "/", "[", "^", "\3", "\4", "\n", std::string(1, '\0'),
                "water", "京", "host:", "title:", "type:", "vocabulary_a_sxt:", " OR ", " NOT ", "NEAR", "{", "?");
            QString text;
            for (const std::string &piece : *rc::gen::resize(8, rc::gen::container<std::vector<std::string>>(pieces)))
                text += QString::fromStdString(piece);
            for (const SearchRequest &request :
                 {SearchRequest{text}, SearchRequest{"water", 5, text, text, text, text}})
                RC_ASSERT(getErrorMessage(m_crawler.workspace().query([&](Database &database) {
                              return search(database, request);
                          })).toStdString() == "");
        });
        QVERIFY(holds);
    }

private:
    TestSite m_site;
    TestCrawler m_crawler;
};

QTEST_GUILESS_MAIN(SearchTest)
#include "SearchTest.moc"
