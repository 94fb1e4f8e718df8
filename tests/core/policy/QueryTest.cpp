#include "policy/Document.h"

#include <QTest>

using namespace cw;

class QueryTest : public QObject
{
    Q_OBJECT

private slots:
    void evaluates_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<bool>("expected");
        QTest::newRow("everything") << "*:*" << true;
        QTest::newRow("word") << "HARBOUR" << true;
        QTest::newRow("default field is the text") << "tides" << false;
        QTest::newRow("alternatives") << "nowhere water" << true;
        QTest::newRow("AND") << "nowhere AND water" << false;
        QTest::newRow("required") << "+nowhere water" << false;
        QTest::newRow("only an exclusion") << "-nowhere" << true;
        QTest::newRow("NOT") << "water NOT noon" << false;
        QTest::newRow("brackets") << "(nowhere OR water) && !(x || y)" << true;
        QTest::newRow("phrase") << R"("high water")" << true;
        QTest::newRow("phrase out of order") << R"("water high")" << false;
        QTest::newRow("field") << "title:tides" << true;
        QTest::newRow("field with a group") << "title:(x OR tables)" << true;
        QTest::newRow("heading level") << "h2_txt:times AND -h1_txt:times" << true;
        QTest::newRow("prefix") << "harb*" << true;
        QTest::newRow("wildcards") << "w?t*r" << true;
        QTest::newRow("regex") << "/h[a-z]+r/" << true;
        QTest::newRow("accents") << "cafe" << true;
        QTest::newRow("Chinese") << "北京" << true;
        QTest::newRow("string is whole") << "host_s:a" << false;
        QTest::newRow("string") << "host_s:a.test AND url_file_ext_s:html" << true;
        QTest::newRow("escaped string") << R"(content_type:text\/html)" << true;
        QTest::newRow("string wildcard") << "sku:*/sea/*" << true;
        QTest::newRow("string regex") << R"(sku:/.*\/sea\/.*/)" << true;
        QTest::newRow("language") << "language_s:en" << true;
        QTest::newRow("collection") << "collection_sxt:api" << true;
        QTest::newRow("vocabulary") << R"(vocabulary_author_sxt:"Ada L")" << true;
        QTest::newRow("present") << "canonical_s:* OR description_txt:[* TO *]" << false;
        QTest::newRow("number") << "size_i:500" << true;
        QTest::newRow("range") << "size_i:[100 TO 500]" << true;
        QTest::newRow("open end excluded") << "size_i:[100 TO 500}" << false;
        QTest::newRow("words counted") << "wordcount_i:{5 TO *]" << true;
        QTest::newRow("links") << "inboundlinkscount_i:1 AND outboundlinkscount_i:1 AND imagescount_i:0" << true;
        QTest::newRow("string range") << "host_s:[a TO b]" << true;
        QTest::newRow("date") << "last_modified:[1970-01-02 TO 1970-01-03T00:00:00Z]" << true;
        QTest::newRow("date from now") << "last_modified:[NOW-7DAYS TO *]" << false;
        QTest::newRow("no such date") << "date:*" << false;
        QTest::newRow("boost") << "water^2.5" << true;
    }

    void evaluates()
    {
        QFETCH(QString, query);
        QFETCH(bool, expected);
        const Result<Query> parsed = parseFilterQuery(query.toStdString());
        QVERIFY2(parsed, qPrintable(getErrorMessage(parsed)));
        const Url url = Url::parse("http://a.test/sea/t.html").value_or(Url());
        const Page page = parsePage("<html lang=en-GB><title>Tide tables, tides</title><h2>Times</h2>High water at "
                                    "noon in the harbour café 在北京市"
                                    "<i class=by>Ada L</i><a href=/x></a><a href=http://b.test></a>",
                                    {"text/html"}, url, {.vocabularies = {{"author", "by"}}});
        const WallTime modified(std::chrono::hours(30));
        QCOMPARE(matches(*parsed, {url, page, "text/html", 200, 500, 1, modified, modified, "user,api"},
                         modified + std::chrono::days(30)),
                 expected);
    }

    void namesTheFault_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("mention");
        QTest::newRow("field") << "a colour:red"
                               << R"(no field "colour")";
        QTest::newRow("bracket") << "(a OR b"
                                 << "not closed";
        QTest::newRow("stray bracket") << "a)"
                                       << "position 2";
        QTest::newRow("quote") << "\"a"
                               << "not closed";
        QTest::newRow("operator") << "a AND"
                                  << "missing";
        QTest::newRow("range") << "size_i:[1 5]"
                               << "TO";
        QTest::newRow("number") << "size_i:big"
                                << "big";
        QTest::newRow("date") << "date:[x TO *]"
                              << "date";
        QTest::newRow("regex") << "/a(/"
                               << "missing )";
        QTest::newRow("fuzzy") << "roam~"
                               << "fuzzy";
    }

    void namesTheFault()
    {
        QFETCH(QString, query);
        QFETCH(QString, mention);
        const Result<Query> parsed = parseFilterQuery(query.toStdString());
        QVERIFY(!parsed);
        QVERIFY2(getErrorMessage(parsed).contains(mention), qPrintable(getErrorMessage(parsed)));
    }
};

QTEST_GUILESS_MAIN(QueryTest)
#include "QueryTest.moc"
