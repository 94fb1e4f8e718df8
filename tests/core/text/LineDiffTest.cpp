#include "text/LineDiff.h"

#include <QTest>

#include <rapidcheck.h>

using namespace cw;

namespace {

using TextLines = std::vector<std::string>;

size_t countLongestCommonSubsequence(const TextLines &left, const TextLines &right)
{
    std::vector<size_t> row(right.size() + 1);
    for (const std::string &line : left) {
        const std::vector<size_t> previous = row;
        for (size_t i = 0; i < right.size(); ++i)
            row[i + 1] = line == right[i] ? previous[i] + 1 : std::max(row[i], previous[i + 1]);
    }
    return row.back();
}

TextLines collectLinesExcept(const std::vector<LineEdit> &edits, LineEdit::Kind excludedKind)
{
    TextLines lines;
    for (const LineEdit &edit : edits) {
        if (edit.kind != excludedKind)
            lines.emplace_back(edit.text);
    }
    return lines;
}

} // namespace

class LineDiffTest : public QObject
{
    Q_OBJECT

private slots:
    void removalsPrecedeAdditions()
    {
        const TextLines oldLines{"a", "b", "c"};
        const TextLines newLines{"a", "x", "c", "y"};
        std::string script;
        for (const LineEdit &edit : diffLines(oldLines, newLines))
            script.append(1, std::to_underlying(edit.kind)).append(edit.text);
        QCOMPARE(script, " a-b+x c+y");
    }

    void scriptIsShortestAndReproducesBothTexts()
    {
        QVERIFY(rc::check([] {
            const auto line = rc::gen::map(rc::gen::inRange(0, 6), [](int number) { return std::to_string(number); });
            for (int sample = 0; sample < 20; ++sample) {
                const auto oldLines = *rc::gen::container<TextLines>(line);
                const auto newLines = *rc::gen::container<TextLines>(line);
                const std::vector<LineEdit> edits = diffLines(oldLines, newLines);
                RC_ASSERT(collectLinesExcept(edits, LineEdit::Kind::Added) == oldLines);
                RC_ASSERT(collectLinesExcept(edits, LineEdit::Kind::Removed) == newLines);
                RC_ASSERT(edits.size() ==
                          oldLines.size() + newLines.size() - countLongestCommonSubsequence(oldLines, newLines));
            }
        }));
    }
};

QTEST_GUILESS_MAIN(LineDiffTest)
#include "LineDiffTest.moc"
