#include "parse/Metadata.h"

#include "base/Ascii.h"
#include "base/Tr.h"
#include "text/TextBuilder.h"

#include <QDateTime>

namespace cw {

namespace {

constexpr std::string_view pageRelations = "alternate next prev previous first last up index contents toc search help "
                                           "author license copyright start home top chapter section appendix glossary";
constexpr std::string_view connectionHints = "preconnect dns-prefetch";
constexpr std::string_view dateNames = "article:published_time date dc.date dcterms.date dc.date.issued";

/// The address in a refresh value such as "0; url='/next'". HTML Standard, section 4.2.5.3.
std::string_view refreshTarget(std::string_view value)
{
    constexpr ascii::ByteSet delay = ascii::digits.with(".");
    constexpr ascii::ByteSet separators = ascii::whitespace.with(";,");
    const size_t delayEnd = delay.skip(value);
    if (delayEnd == 0)
        return {};
    value.remove_prefix(separators.skip(value, delayEnd));
    if (ascii::startsWithIgnoringCase(value, "url")) {
        if (const auto rest = ascii::trimmed(value.substr(3)); rest.starts_with('='))
            value = ascii::trimmed(rest.substr(1));
    }
    if (value.starts_with('"') || value.starts_with('\''))
        return value.substr(1, value.find(value.front(), 1) - 1);
    return value;
}

/// ISO 8601. The machine's own zone plays no part.
std::optional<WallTime> parseDate(std::string_view text, std::chrono::minutes toUtc)
{
    constexpr size_t dayLength = 10;
    if (text.size() < dayLength)
        return std::nullopt;
    const bool hasZone = text.find_first_of("Z+-", dayLength) != std::string_view::npos;
    const QString iso = toQString(text) + (text.size() == dayLength ? "T00:00" : "") + (hasZone ? "" : "Z");
    const QDateTime date = QDateTime::fromString(iso, Qt::ISODate);
    if (!date.isValid())
        return std::nullopt;
    return WallTime(Milliseconds(date.toMSecsSinceEpoch())) + (hasZone ? std::chrono::minutes() : toUtc);
}

} // namespace

std::string MetadataReader::attributeLine(std::string_view name)
{
    return TextBuilder::oneLine(m_tag.decodedAttribute(name, m_decoded).value_or(""));
}

void MetadataReader::readHtml()
{
    if (m_page.language.empty())
        m_page.language = attributeLine(m_tag.attribute("lang") ? "lang" : "xml:lang");
}

void MetadataReader::readMeta()
{
    const std::string_view name =
        ascii::trimmed(m_tag.attribute("name").value_or(m_tag.attribute("property").value_or("")));
    const std::string_view header = ascii::trimmed(m_tag.attribute("http-equiv").value_or(""));
    const auto keepFirst = [this](bool applies, std::string &value) {
        if (applies && value.empty())
            value = attributeLine("content");
    };
    keepFirst(ascii::equalsIgnoringCase(name, "description"), m_page.description);
    keepFirst(ascii::equalsIgnoringCase(name, "og:description"), m_socialDescription);
    keepFirst(ascii::equalsIgnoringCase(name, "author"), m_page.author);
    keepFirst(ascii::equalsIgnoringCase(name, "keywords"), m_page.keywords);
    keepFirst(ascii::equalsIgnoringCase(header, "content-language"), m_page.language);
    keepFirst(m_options.text && ascii::hasWord(dateNames, name), m_metaDate);
    if (ascii::equalsIgnoringCase(name, "robots") || ascii::hasWord(m_options.agentToken, name))
        m_page.robots.addList(attributeLine("content"));
    if (ascii::equalsIgnoringCase(header, "refresh")) {
        const std::string content = attributeLine("content");
        if (const std::string_view target = refreshTarget(content); !target.empty())
            m_links.add({target, LinkKind::Refresh});
    }
}

void MetadataReader::readLink()
{
    const auto href = m_tag.decodedAttribute("href", m_decoded);
    if (!href)
        return;
    const std::string_view relations = m_tag.attribute("rel").value_or("");
    if (ascii::hasWord(relations, "canonical")) {
        if (!m_canonical)
            m_canonical = href;
        m_links.add({*href, LinkKind::Canonical});
        return;
    }
    bool namesPage = false;
    std::string_view rest = relations;
    for (auto word = ascii::takeWord(rest); !word.empty(); word = ascii::takeWord(rest)) {
        if (ascii::hasWord(connectionHints, word))
            return;
        namesPage |= ascii::hasWord(pageRelations, word);
    }
    // "alternate stylesheet" is a style sheet.
    namesPage &= !ascii::hasWord(relations, "stylesheet") && !ascii::hasWord(relations, "icon");
    m_links.add({*href, namesPage ? LinkKind::Anchor : LinkKind::Resource, ascii::hasWord(relations, "nofollow")});
}

void MetadataReader::readTime()
{
    if (m_options.text && m_firstTime.empty())
        m_firstTime = attributeLine("datetime");
}

void MetadataReader::finish()
{
    if (m_canonical)
        m_page.canonical = m_links.resolve(*m_canonical).value_or("");
    if (m_page.description.empty())
        m_page.description = std::move(m_socialDescription);
    m_page.date = parseDate(m_metaDate.empty() ? m_firstTime : m_metaDate, m_options.minutesToUtc);
}

} // namespace cw
