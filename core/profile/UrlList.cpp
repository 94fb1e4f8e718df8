#include "profile/UrlList.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "parse/HtmlTokenizer.h"
#include "profile/Entries.h"
#include "profile/Option.h"
#include "profile/TextFile.h"

#include <map>

namespace cw {

namespace {

constexpr qsizetype mostFaults = 20;
constexpr size_t mostTitleRows = 10;
constexpr std::string_view urlHeadings =
    "url urls uri address addresses adresse link links href loc location website site domain";

struct Row {
    int line;
    std::vector<std::string> cells;
};

class ListBuilder
{
public:
    void add(int line, std::string_view text)
    {
        text = ascii::trimmed(text);
        if (text.empty())
            return;
        Result<Url> url = parseStartUrl(text);
        // In a list, a word without a dot is far more likely a remark than a host.
        if (url && !text.contains("://") && url->hostAndPort().find_first_of(".:") == npos)
            url = Error{Tr::tr("\"%1\" is not a web address.").arg(toQString(text.substr(0, 200)))};
        if (url)
            m_list.urls.push_back(std::move(*url));
        else
            addFault(line, url.error().message);
    }

    void addFault(int line, const QString &cause)
    {
        if (++m_faultCount <= mostFaults)
            m_list.faults << Tr::tr("Line %1: %2").arg(line).arg(cause);
    }

    Result<UrlList> take()
    {
        if (m_faultCount > mostFaults)
            m_list.faults << Tr::tr("Further unusable lines: %1.").arg(m_faultCount - mostFaults);
        if (m_list.urls.empty())
            return Error::badInput((QStringList{Tr::tr("The list holds no usable URL.")} + m_list.faults).join('\n'));
        return std::move(m_list);
    }

private:
    UrlList m_list;
    qsizetype m_faultCount = 0;
};

Result<UrlList> readHtml(std::string_view html)
{
    using Token = HtmlTokenizer::Token;
    ListBuilder list;
    HtmlTokenizer tokenizer(html);
    std::string storage;
    int line = 1;
    size_t counted = 0;
    bool isInAnchor = false;
    for (Token token = tokenizer.next(); token != Token::End; token = tokenizer.next()) {
        line += int(std::count(html.begin() + counted, html.begin() + tokenizer.position(), '\n'));
        counted = tokenizer.position();
        if (token == Token::Text) {
            std::string_view text = isInAnchor ? "" : decodeSource(tokenizer.text(), tokenizer.textContext(), storage);
            for (auto word = ascii::takeWord(text); !word.empty(); word = ascii::takeWord(text)) {
                if (word.starts_with("http://") || word.starts_with("https://"))
                    list.add(line, word);
            }
        } else if (ascii::equalsIgnoringCase(tokenizer.tagName(), "a")) {
            isInAnchor = token == Token::StartTag;
            list.add(line, tokenizer.decodedAttribute("href", storage).value_or(""));
        }
    }
    return list.take();
}

/// RFC 4180, with any separator; NUL stands for none. Blank rows and comments are left out.
std::vector<Row> readRows(std::string_view text, char separator, size_t limit)
{
    constexpr ascii::ByteSet blanks(" \t");
    const ascii::ByteSet cellEnd = ascii::ByteSet("\r\n").with({&separator, 1});
    std::vector<Row> rows;
    for (int line = 1; !text.empty() && rows.size() < limit; ++line) {
        Row row{line};
        const std::string_view start = text.substr(blanks.skip(text));
        if (start.starts_with('#') || start.starts_with("// "))
            text.remove_prefix(ascii::ByteSet("\r\n").find(text));
        do {
            std::string cell;
            text.remove_prefix(ascii::ByteSet(" ").skip(text));
            // A quotation mark that is never closed is part of the text.
            for (size_t end = 0; text.starts_with('"') && (end = text.find('"', 1)) != npos;
                 text.remove_prefix(end + 1))
                cell.append(text.substr(cell.empty() ? 1 : 0, cell.empty() ? end - 1 : end));
            line += int(std::ranges::count(cell, '\n'));
            const size_t end = cellEnd.find(text);
            row.cells.emplace_back(ascii::trimmed(cell.append(text.substr(0, end))));
            text.remove_prefix(end);
        } while (text.starts_with(separator) && (text.remove_prefix(1), true));
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
        if (!std::ranges::all_of(row.cells, &std::string::empty))
            rows.push_back(std::move(row));
    }
    return rows;
}

/// Stricter than parseStartUrl(), which would take "3.5" or "Smith" for a host.
bool looksLikeUrl(std::string_view cell)
{
    const Result<Url> url = parseStartUrl(cell);
    if (!url || cell.contains("://"))
        return bool(url);
    const size_t dot = url->host().rfind('.');
    return dot != npos && ascii::letters.skip(url->host(), dot + 1) > dot + 2 && !cell.contains(' ');
}

/// How surely a cell names the URL column: 2 for "URL", 1 for "Page URL".
int headingScore(std::string_view cell)
{
    constexpr ascii::ByteSet separators = ascii::whitespace.with("_-");
    if (ascii::hasWord(urlHeadings, cell))
        return 2;
    const bool isShort = std::ranges::count(cell, ' ') < 2;
    return isShort && !looksLikeUrl(cell) && ascii::hasWord(cell, "url", separators);
}

struct Table {
    char separator = '\0';
    size_t firstRow = 0;
    std::vector<size_t> columns{0}; ///< Those that could be meant.
    /// Each line could also be one URL with the separator in it.
    bool isDoubtful = false;
};

/// The row that names a URL column, among those above the first URL.
std::optional<Table> findByHeading(const std::vector<Row> &rows, char separator)
{
    std::optional<Table> table;
    for (size_t index = 0; index < std::min(rows.size(), mostTitleRows); ++index) {
        const std::vector<std::string> &cells = rows[index].cells;
        if (table && std::ranges::any_of(cells, looksLikeUrl))
            break;
        std::map<int, std::vector<size_t>> byScore;
        for (size_t column = 0; column < cells.size(); ++column)
            byScore[headingScore(cells[column])].push_back(column);
        if (byScore.rbegin()->first > 0 && (cells.size() > 1) == (separator != '\0') &&
            !std::ranges::any_of(cells, looksLikeUrl))
            table = {separator, index + 1, byScore.rbegin()->second};
        else if (std::ranges::any_of(cells, looksLikeUrl))
            break;
    }
    return table;
}

/// Without a heading, it is a table only if its rows agree on their width, because URLs may hold commas.
std::optional<Table> findByContent(const std::vector<Row> &rows, char separator)
{
    const auto first =
        std::ranges::find_if(rows, [](const Row &row) { return std::ranges::any_of(row.cells, looksLikeUrl); });
    if (first == rows.end() || first->cells.size() < 2 ||
        !std::all_of(first, rows.end(), [&](const Row &row) { return row.cells.size() == first->cells.size(); }))
        return std::nullopt;
    Table table{separator, size_t(first - rows.begin()), {}};
    for (size_t column = 0; column < first->cells.size(); ++column) {
        if (looksLikeUrl(first->cells[column]))
            table.columns.push_back(column);
    }
    if (separator == '\t' || table.columns.front() != 0 || first != rows.begin() || table.columns.size() > 1)
        return table;
    const std::vector<std::string> &cells = first->cells;
    if (cells[0].contains('?') || cells[1].contains('='))
        return std::nullopt;
    // A URL has no spaces, and its host is not followed by a separator.
    const auto showsCells = [](const Row &row) {
        return row.cells[1].empty() || row.cells[1].contains(' ') ||
               row.cells[0].find('/', row.cells[0].find("://") + 3) == npos;
    };
    table.isDoubtful = std::ranges::none_of(rows, showsCells);
    return table;
}

Table findTable(std::string_view text)
{
    constexpr size_t sampleRows = 50;
    for (const auto find : {findByHeading, findByContent}) {
        for (const char separator : {'\t', ';', ',', '|', '\0'}) {
            if (auto table = find(readRows(text, separator, sampleRows), separator))
                return std::move(*table);
        }
    }
    return {};
}

} // namespace

Result<UrlList> parseUrlList(std::string_view utf8)
{
    if (ascii::trimmed(utf8).starts_with('<'))
        return readHtml(utf8);
    const Table table = findTable(utf8);
    if (table.columns.size() > 1) {
        return Error::badInput(
            Tr::tr("Columns %1 and %2 could both hold the URLs. Give only one of them the heading \"URL\".")
                .arg(table.columns[0] + 1)
                .arg(table.columns[1] + 1));
    }
    if (table.isDoubtful) {
        return Error::badInput(
            Tr::tr("It is unclear whether \"%1\" is part of the URLs or separates columns. Add a first line with the "
                   "heading \"URL\", and one for each further column.")
                .arg(table.separator));
    }
    ListBuilder list;
    const std::vector<Row> rows = readRows(utf8, table.separator, npos);
    for (size_t index = table.firstRow; index < rows.size(); ++index) {
        const auto &[line, cells] = rows[index];
        const size_t column = table.columns.front();
        const std::string_view cell = column < cells.size() ? std::string_view(cells[column]) : "";
        if (cell.empty())
            list.addFault(line, Tr::tr("Column %1 holds no URL.").arg(column + 1));
        else
            list.add(line, cell.substr(0, std::min(cell.find(" #"), cell.find("\t#"))));
    }
    return list.take();
}

Result<UrlList> loadUrlList(const Profile &profile)
{
    return parseUrlList(profile, readListText(profile));
}

Result<QString> readListText(const Profile &profile)
{
    return profile.listFile.empty() ? joinLines(profile.listLines) : readTextFile(toQString(profile.listFile));
}

Result<UrlList> parseUrlList(const Profile &profile, const Result<QString> &text)
{
    const QString path = toQString(profile.listFile);
    if (!text)
        return text.error();
    Result<UrlList> list = parseUrlList(text->toStdString());
    if (!list)
        return Error::badInput(Tr::tr("%1: %2").arg(path.isEmpty() ? "crawlingFile$file" : path, list.error().message));
    return list;
}

} // namespace cw
