#include "publish/TextDiff.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "store/Versions.h"
#include "text/LineDiff.h"

namespace cw {

namespace {

constexpr size_t context = 2;

std::vector<std::string> linesOf(Database &database, VersionId version)
{
    std::vector<std::string> lines;
    if (version == VersionId::None)
        return lines;
    const Page page = versions::content(database, version, versions::Text::Read).page;
    if (!page.title.empty())
        lines.push_back(Tr::tr("Title: %1").arg(toQString(page.title)).toStdString());
    if (!page.description.empty())
        lines.push_back(Tr::tr("Description: %1").arg(toQString(page.description)).toStdString());
    for (std::string_view rest = page.text; !rest.empty();)
        lines.emplace_back(ascii::takeUntil(rest, '\n'));
    return lines;
}

} // namespace

QStringList textDiff(Database &database, VersionId older, VersionId newer)
{
    const std::vector<std::string> oldLines = linesOf(database, older);
    const std::vector<std::string> newLines = linesOf(database, newer);
    const std::vector<LineEdit> edits = diffLines(oldLines, newLines);
    const auto isChange = [](const LineEdit &edit) { return edit.kind != LineEdit::Kind::Kept; };
    QStringList lines;
    for (size_t i = 0; i < edits.size(); ++i) {
        if (std::any_of(&edits[i - std::min(i, context)], edits.data() + std::min(i + context + 1, edits.size()),
                        isChange))
            lines << std::to_underlying(edits[i].kind) + toQString(edits[i].text);
        else if (lines.isEmpty() || lines.back() != "@@")
            lines << "@@";
    }
    return lines;
}

} // namespace cw
