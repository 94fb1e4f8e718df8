#include "parse/HtmlElements.h"

#include "base/Ascii.h"

#include <utility>

namespace cw {

namespace {

using Content = HtmlTokenizer::Content;

struct Family {
    std::string_view names;
    Element element;
};

constexpr Family families[] = {
    {"address article aside blockquote br button caption center dd details dialog dir div dl dt fieldset figcaption "
     "figure footer form header hgroup hr input legend li listing main menu nav noscript ol optgroup option p pre rt "
     "search section select summary table tbody td text tfoot th thead tr ul",
     {ElementRole::Block}},
    {"textarea", {ElementRole::Block, Content::Escapable}},
    {"xmp", {ElementRole::Block, Content::Raw}},
    {"plaintext", {ElementRole::Block, Content::Plaintext}},
    {"a", {ElementRole::Anchor}},
    {"area", {ElementRole::Area}},
    {"base", {ElementRole::Base}},
    {"body", {ElementRole::Body}},
    {"svg math", {ElementRole::Foreign}},
    {"frame embed", {ElementRole::Frame}},
    {"iframe", {ElementRole::Frame, Content::Raw}},
    {"h1 h2 h3 h4 h5 h6", {ElementRole::Heading}},
    {"html", {ElementRole::Html}},
    {"link", {ElementRole::Link}},
    {"img audio video source track", {ElementRole::Media}},
    {"meta", {ElementRole::Meta}},
    {"object", {ElementRole::Object}},
    {"script", {ElementRole::Script, Content::Script}},
    {"template", {ElementRole::Template}},
    {"time", {ElementRole::Time}},
    {"title", {ElementRole::Title, Content::Escapable}},
    {"style noembed noframes", {ElementRole::Unrendered, Content::Raw}},
};

constexpr Element unknown;

/// Three bytes and the size tell the known names apart, and are all there is to the short ones. No loop is needed,
/// whose length could not be predicted.
constexpr uint32_t keyOf(std::string_view name)
{
    const auto byte = [name](size_t index) { return uint32_t(static_cast<unsigned char>(name[index])); };
    const uint32_t bytes = byte(0) | byte(name.size() / 2) << 8 | byte(name.size() - 1) << 16;
    // This changes other bytes than capitals too, but none into a letter or a digit.
    return bytes | (bytes & 0x404040) >> 1 | uint32_t(std::min<size_t>(name.size(), 0xff)) << 24;
}

/// A perfect hash table, because every tag of every page is looked up here.
class ElementTable
{
public:
    constexpr ElementTable()
    {
        while (!tryToFill())
            m_factor += 0x3c6ef372;
    }

    constexpr const Element &find(std::string_view name) const
    {
        const uint32_t key = keyOf(name);
        const uint8_t index = m_indexes[slotOf(key)];
        const Entry &entry = m_entries[m_entries[index].key == key ? index : 0];
        return entry.name.size() <= 3 || ascii::equalsIgnoringCase(entry.name, name) ? *entry.element : unknown;
    }

private:
    struct Entry {
        uint32_t key = 0;
        std::string_view name;
        const Element *element = &unknown;
    };

    constexpr size_t slotOf(uint32_t key) const { return key * m_factor >> 21; }

    constexpr bool tryToFill()
    {
        m_indexes = {};
        uint8_t count = 0;
        for (const Family &family : families) {
            for (std::string_view names = family.names; !names.empty();) {
                const std::string_view name = ascii::takeWord(names);
                m_entries.at(++count) = {keyOf(name), name, &family.element};
                if (std::exchange(m_indexes[slotOf(keyOf(name))], count) != 0)
                    return false;
            }
        }
        return true;
    }

    uint32_t m_factor = 0x9e3779b1;
    std::array<uint8_t, 2048> m_indexes{};
    std::array<Entry, 128> m_entries{};
};

constexpr ElementTable table;

constexpr TagFilter tagsBesideText = [] {
    TagFilter filter;
    for (const auto &[list, element] : families) {
        for (std::string_view names = list; !names.empty();) {
            const std::string_view name = ascii::takeWord(names);
            if (element.content || (element.role != ElementRole::Block && element.role != ElementRole::Heading))
                filter.add(false, name);
            if (element.role == ElementRole::Foreign || element.role == ElementRole::Template)
                filter.add(true, name);
        }
    }
    return filter;
}();

} // namespace

const Element &elementNamed(std::string_view name)
{
    return name.empty() ? unknown : table.find(name);
}

const TagFilter &tagsThatMatterWithoutText()
{
    return tagsBesideText;
}

} // namespace cw
