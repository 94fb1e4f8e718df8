#include "profile/PatternSet.h"
#include "profile/Settings.h"
#include "profile/Validation.h"

#include <QRandomGenerator>
#include <QTest>

#include <re2/re2.h>

using namespace cw;

class PatternSetTest : public QObject
{
    Q_OBJECT

private slots:
    void matchesWholeTextInAnyCase()
    {
        const PatternSet set({"science", "", ".*/Print/.*", ".*\\.pdf"});
        QVERIFY(!set.firstMatch("http://a.test/science"));
        QVERIFY(!set.firstMatch("http://a.test/a.pdf?v=1"));
        QCOMPARE(set.firstMatch("http://a.test/PRINT/a.pdf"), ".*/Print/.*");
        QCOMPARE(set.firstMatch("two\nlines.PDF"), ".*\\.pdf");
    }

    /// The set rewrites patterns for speed, which must never change what they mean.
    void refusesWhatIsPastTheLimits()
    {
        QVERIFY(checkPattern(std::string(1'000'001, 'a')).error().message.contains("longer than"));
        QVERIFY(checkPatterns(Lines(100'001, "a")).error().message.contains("more than"));
        Profile profile{.startUrls = {"a.test"}};
        QVERIFY(applySettings(profile, {"mustnotmatch=" + QString("a\n").repeated(100'001)}));
        QVERIFY(validate(profile).error().message.contains("more than"));
        QVERIFY(checkPatterns(Lines(1000, "a")));
    }

    void agreesWithPlainRe2()
    {
        const std::vector<std::string> pieces{".*", ".*",  "a",   "B", "|", "(", ")", "(?:", "?",     "+",
                                              "\\", "\\Q", "\\E", "[", "]", "$", "^", "{2}", "(?-i)", "."};
        QRandomGenerator random(1);
        RE2::Options options(RE2::Quiet);
        options.set_case_sensitive(false);
        int checked = 0;
        while (checked < 3000) {
            std::string pattern = ".*";
            for (int count = random.bounded(6); count > 0; --count)
                pattern += pieces[random.bounded(int(pieces.size()))];
            const RE2 plain(pattern, options);
            if (!plain.ok())
                continue;
            QVERIFY2(checkPattern(pattern), pattern.c_str());
            ++checked;
            const PatternSet set({pattern});
            for (const char *text : {"", "a", "b", "xa", "ax", "xax", "aa", "ab", "xBx", "a.", "a.*", "a\\x", "(", "|"})
                QVERIFY2(set.firstMatch(text).has_value() == RE2::FullMatch(text, plain),
                         (pattern + " on " + text).c_str());
        }
    }
};

QTEST_GUILESS_MAIN(PatternSetTest)
#include "PatternSetTest.moc"
