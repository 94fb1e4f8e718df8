#include "parse/Regions.h"

#include "base/Ascii.h"

namespace cw {

namespace {

constexpr std::string_view voidElements = "area base br col embed frame hr img input link meta source track wbr";
constexpr size_t longestTerm = 1024;
constexpr size_t deepestNesting = 200'000;

struct ImpliedEnd {
    std::string_view openers;
    std::string_view closed;
    /// An open element of these kinds shields those outside it.
    std::string_view shields;
};

constexpr ImpliedEnd impliedEnds[] = {
    {"p div ul ol dl li dt dd table h1 h2 h3 h4 h5 h6 pre nav main article section header footer aside form blockquote "
     "hr",
     "p", "td th button object"},
    {"li", "li", "ul ol menu"},
    {"dt dd", "dt dd", "dl"},
    {"td th tr", "td th", "table"},
    {"tr", "tr", "table"},
    {"option", "option", "select"},
    {"body", "head", ""},
};

// Keeps the time for a tag constant, however deep the page nests.
constexpr size_t impliedEndReach = 16;

} // namespace

Regions::Regions(const ParseOptions &options) : m_options(options), m_captures(options.vocabularies.size()) {}

bool Regions::areNeeded(const ParseOptions &options)
{
    return options.mainTextOnly || options.ignoresByDefault || !options.valencySwitches.empty() ||
           !options.vocabularies.empty();
}

void Regions::open(const HtmlTokenizer &tag, bool isEmpty)
{
    std::string name = ascii::lowered(tag.tagName());
    closeImplied(name);
    if (isEmpty || m_stack.size() >= deepestNesting || ascii::hasWord(voidElements, name))
        return;
    const std::array<bool, MarkCount> marks{switchesValency(tag), name == "main" || tag.attribute("role") == "main",
                                            name == "article", ascii::hasWord("nav header footer", name)};
    for (size_t mark = 0; mark < MarkCount; ++mark)
        m_depths[mark] += marks[mark];
    ++m_openCounts[name];
    m_stack.push_back({std::move(name), marks});

    for (size_t i = 0; i < m_captures.size(); ++i) {
        if (Capture &capture = m_captures[i]; !capture.hasBegun && ascii::trimmed(tag.attribute("class").value_or(
                                                                       "")) == m_options.vocabularies[i].className) {
            capture.hasBegun = true;
            capture.level = m_stack.size();
        }
    }
}

void Regions::close(std::string_view tagName)
{
    const std::string name = ascii::lowered(tagName);
    for (bool isOpen = m_openCounts.contains(name); isOpen; pop())
        isOpen = m_stack.back().name != name;
}

void Regions::closeImplied(std::string_view name)
{
    for (const ImpliedEnd &rule : impliedEnds) {
        if (!ascii::hasWord(rule.openers, name))
            continue;
        for (size_t back = 1; back <= std::min(m_stack.size(), impliedEndReach); ++back) {
            const std::string &open = m_stack[m_stack.size() - back].name;
            if (ascii::hasWord(rule.shields, open))
                break;
            if (ascii::hasWord(rule.closed, open)) {
                close(open);
                break;
            }
        }
    }
}

bool Regions::switchesValency(const HtmlTokenizer &tag) const
{
    return std::ranges::any_of(m_options.valencySwitches, [&tag](std::string_view name) {
        if (name.starts_with('#'))
            return tag.attribute("id") == name.substr(1);
        if (name.starts_with('.'))
            name.remove_prefix(1);
        else if (ascii::equalsIgnoringCase(tag.tagName(), name))
            return true;
        std::string_view classes = tag.attribute("class").value_or("");
        for (auto word = ascii::takeWord(classes); !word.empty(); word = ascii::takeWord(classes)) {
            if (word == name)
                return true;
        }
        return false;
    });
}

void Regions::pop()
{
    for (Capture &capture : m_captures) {
        if (capture.level == m_stack.size())
            capture.level = 0;
    }
    for (size_t mark = 0; mark < MarkCount; ++mark)
        m_depths[mark] -= m_stack.back().marks[mark];
    if (const auto open = m_openCounts.find(m_stack.back().name); --open->second == 0)
        m_openCounts.erase(open);
    m_stack.pop_back();
}

void Regions::addText(std::string_view text)
{
    for (Capture &capture : m_captures) {
        if (capture.level > 0 && capture.text.size() < longestTerm)
            capture.text.append(text);
    }
}

std::string Regions::takeTerms()
{
    std::string terms;
    for (size_t i = 0; i < m_captures.size(); ++i) {
        if (const std::string term = m_captures[i].text.take(); !term.empty())
            terms += m_options.vocabularies[i].name + '\t' + term + '\n';
    }
    return terms;
}

} // namespace cw
