#include "parse/Listing.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "url/Percent.h"

namespace cw {

namespace {

std::string asHtml(std::string_view text)
{
    return toQString(text).toHtmlEscaped().toStdString();
}

/// "01-31-27  09:15AM  <DIR>  name"
FolderEntry windowsEntry(std::string_view line)
{
    ascii::takeWord(line);
    ascii::takeWord(line);
    const bool isFolder = ascii::takeWord(line) == "<DIR>";
    return {std::string(ascii::trimmed(line)), isFolder};
}

/// "drwxr-xr-x 2 owner group 4096 Jan 31 09:15 name". The columns before the size vary, and the month's language too.
FolderEntry unixEntry(std::string_view line)
{
    const auto isNumber = [](std::string_view word) {
        return !word.empty() && ascii::digits.with(":").skip(word) == word.size();
    };
    constexpr int fewestColumns = 7;
    const char kind = line.front();
    std::array<std::string_view, 4> last; // Size, month, day, and time or year.
    const auto isAtName = [&] {
        return isNumber(last[0]) && !isNumber(last[1]) && isNumber(last[2]) && isNumber(last[3]);
    };
    for (int words = 0; words < fewestColumns || !isAtName(); ++words) {
        last = {last[1], last[2], last[3], ascii::takeWord(line)};
        if (line.empty())
            return {};
    }
    line.remove_prefix(1);
    const size_t arrow = kind == 'l' ? line.find(" -> ") : std::string_view::npos;
    return {std::string(line.substr(0, arrow)), kind == 'd',
            arrow == std::string_view::npos ? "" : std::string(line.substr(arrow + 4))};
}

} // namespace

std::string urlPathOf(std::string_view path)
{
    // A semicolon could be taken for a parameter, and a colon for the end of a scheme.
    constexpr ascii::ByteSet escaped = percent::pathSet.with("%\\;:");
    std::string encoded;
    percent::appendEncoded(encoded, path, escaped);
    return encoded;
}

std::string listingPage(std::string_view path, std::vector<FolderEntry> entries)
{
    std::ranges::sort(entries, {}, &FolderEntry::name);
    std::string html = "<title>" + asHtml(path) + "</title>\n";
    for (const FolderEntry &entry : entries) {
        if (entry.name.empty() || entry.name.starts_with('.'))
            continue;
        const std::string href = urlPathOf(entry.target.empty() ? entry.name : entry.target);
        html.append("<li><a href=\"")
            .append(asHtml(href))
            .append(entry.isFolder ? "/\">" : "\">")
            .append(asHtml(entry.name))
            .append("</a>\n");
    }
    return html;
}

std::vector<FolderEntry> parseFtpListing(std::string_view text)
{
    std::vector<FolderEntry> entries;
    while (!text.empty()) {
        const std::string_view line = ascii::trimmed(ascii::takeUntil(text, '\n'), ascii::ByteSet("\r"));
        if (line.empty() || line.starts_with("total "))
            continue;
        entries.push_back(ascii::digits.has(line.front()) ? windowsEntry(line) : unixEntry(line));
    }
    return entries;
}

} // namespace cw
