#include "profile/PatternAdvice.h"
#include "base/Tr.h"
#include "profile/JavaPattern.h"
#include "profile/Option.h"
#include "profile/PatternSet.h"

#include <QTest>

using namespace cw;

class PatternAdviceTest : public QObject
{
    Q_OBJECT

private slots:
    void translatesJava_data()
    {
        QTest::addColumn<QString>("java");
        QTest::addColumn<QString>("expected");
        QTest::newRow("range filter") << R"(https?+://(www.)?\Qa.test/(?!x)*+\E.*)"
                                      << R"(https?://(www.)?\Qa.test/(?!x)*+\E.*)";
        QTest::newRow("final possessive") << "(a.*+)|(b)"
                                          << "(a.*)|(b)";
        QTest::newRow("possessive before another character") << R"(\d++/x)"
                                                             << R"(\d+/x)";
        QTest::newRow("classes") << R"(\p{Alpha}[\P{Digit}x])"
                                 << "[[:alpha:]][[:^digit:]x]";
        QTest::newRow("code point") << "\\u00e4"
                                    << R"(\x{00e4})";
        QTest::newRow("named group") << "(?<n>a)"
                                     << "(?P<n>a)";
        QTest::newRow("end") << R"(a\Z)"
                             << R"(a\z)";
        QTest::newRow("Unicode flag") << "(?u)a(?iu:b)"
                                      << "a(?i:b)";
        QTest::newRow("escaped plus") << R"(\++a)"
                                      << R"(\++a)";
    }

    void translatesJava()
    {
        QFETCH(QString, java);
        QFETCH(QString, expected);
        const Result<std::string> translated = toRe2(java.toStdString(), Dialect::Java);
        QVERIFY2(translated, qPrintable(getErrorMessage(translated)));
        QCOMPARE(toQString(*translated), expected);
        QVERIFY(checkPattern(java.toStdString()));
    }

    void refusesWithTheReason_data()
    {
        QTest::addColumn<QString>("java");
        QTest::addColumn<QString>("reason");
        QTest::newRow("possessive that matters") << ".*+x"
                                                 << "possessive";
        QTest::newRow("possessive before an option") << "a++b?a"
                                                     << "possessive";
        QTest::newRow("possessive in a repeat") << "(a++)+a"
                                                << "possessive";
        QTest::newRow("atomic") << "(?>a)b"
                                << "atomic";
        QTest::newRow("look-ahead") << "(?=a).*"
                                    << "look";
        QTest::newRow("back-reference") << R"(.*(/[^/]+)\1.*)"
                                        << "back-reference";
        QTest::newRow("intersection") << "[a-z&&[^m]]"
                                      << "intersected";
        QTest::newRow("union") << "[a[b]]"
                               << "nested";
        QTest::newRow("comments") << "(?x)a b"
                                  << "flag";
        QTest::newRow("Unicode classes") << R"((?U)\w)"
                                         << "flag";
    }

    void refusesWithTheReason()
    {
        QFETCH(QString, java);
        QFETCH(QString, reason);
        const Result<std::string> translated = toRe2(java.toStdString(), Dialect::Java);
        QVERIFY(!translated);
        QVERIFY2(getErrorMessage(translated).contains(reason), qPrintable(getErrorMessage(translated)));
    }

    void typedPatternsKeepRe2sMeaningWhereItHasOne()
    {
        QVERIFY(PatternSet({"[[:alpha:]]+"}).firstMatch("abc"));
        QVERIFY(PatternSet({"https?+://a"}).firstMatch("http://a"));
        QVERIFY(!checkPattern("[a-z&&[^m]]"));
        QVERIFY(!checkPattern("a{1001}"));
        QCOMPARE(PatternSet({"x", "(a+)(c)?(b)"}).groupsOf("aab"), (Lines{"aa", "", "b"}));
    }

    void suggests_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("opposite");
        QTest::newRow("part of the sample") << "docs"
                                            << ".*docs.*"
                                            << "";
        QTest::newRow("anchored part") << "^https://a"
                                       << "^https://a.*"
                                       << "";
        QTest::newRow("alternatives") << "docs|blog"
                                      << ".*(?:docs|blog).*"
                                      << "";
        QTest::newRow("pasted URL") << "http://a.test/r?q=x+y"
                                    << R"(http://a\.test/r\?q=x\+y)"
                                    << "";
        QTest::newRow("pasted folder") << "https://a.test/docs/"
                                       << R"(https://a\.test/docs/.*)"
                                       << "";
        QTest::newRow("glob") << "*.pdf"
                              << R"(.*\.pdf)"
                              << "";
        QTest::newRow("glob in a path") << "/tag/*"
                                        << ".*/tag/.*"
                                        << "";
        QTest::newRow("slashes and flag") << R"(/\.pdf$/i)"
                                          << R"(.*\.pdf$)"
                                          << "";
        QTest::newRow("look-ahead") << "(?!.*logout).*"
                                    << ""
                                    << "(?:.*logout).*";
        QTest::newRow("two and a rest") << "^(?!.*a)(?!.*b)http.*$"
                                        << "http.*"
                                        << "(?:.*a).*\n(?:.*b).*";
        QTest::newRow("tempered dot") << "((?!/tag/).)*"
                                      << ""
                                      << ".*(?:/tag/).*";
        QTest::newRow("look-behind") << R"(.*(?<!\.pdf))"
                                     << ""
                                     << R"(.*(?:\.pdf))";
    }

    void suggests()
    {
        QFETCH(QString, typed);
        QFETCH(QString, expected);
        QFETCH(QString, opposite);
        const Correction correction =
            suggestCorrection(typed.toStdString(), {"https://a.test/docs/x"}).value_or(Correction{"none"});
        QCOMPARE(toQString(correction.pattern), expected);
        QCOMPARE(joinLines(correction.opposite), opposite);
    }

    void leavesGoodPatternsAlone()
    {
        for (const char *pattern : {".*/docs/.*", ".*\\.pdf", "https://a\\.test/.*", "nowhere", "(?!a).*|b", ".*/a-*b"})
            QVERIFY2(!suggestCorrection(pattern, {"https://a.test/docs/x"}), pattern);
    }

    void buildsPatterns()
    {
        const auto check = [](PatternShape shape, const char *text, const char *inside, const char *outside) {
            const PatternSet set({buildPattern(shape, text)});
            return set.firstMatch(inside) && !set.firstMatch(outside);
        };
        QVERIFY(check(PatternShape::Contains, "?a=(1)", "http://a.test/?a=(1)&b", "http://a.test/a=1"));
        QVERIFY(check(PatternShape::StartsWith, "/docs/", "http://a.test/docs/x", "http://a.test/x/docs/"));
        QVERIFY(check(PatternShape::StartsWith, "a.test/d", "https://a.test/d1", "https://aXtest/d"));
        QVERIFY(check(PatternShape::FileType, "*.pdf, docx", "http://a.test/a.DOCX?v=1", "http://a.test/?f=a.pdf"));
        QVERIFY(check(PatternShape::HostAndSubdomains, "https://www.a.test/x", "http://s.a.test:81/",
                      "http://a.test.b.test/"));
    }
};

QTEST_GUILESS_MAIN(PatternAdviceTest)
#include "PatternAdviceTest.moc"
