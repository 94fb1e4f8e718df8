#pragma once

#include "base/Hash.h"
#include "parse/HtmlTokenizer.h"
#include "parse/Page.h"
#include "text/TextBuilder.h"

namespace cw {

/// Tracks which parts of a page the tokenizer is in, for the options that select parts. It keeps a stack of open
/// elements and knows the common implied end tags, which is far less than a tree builder and enough for real pages.
class Regions
{
public:
    explicit Regions(const ParseOptions &options);

    static bool areNeeded(const ParseOptions &options);

    void open(const HtmlTokenizer &tag, bool isEmpty);
    void close(std::string_view tagName);

    bool isIgnored() const { return m_options.ignoresByDefault != (m_depths[Switched] > 0); }
    bool isInMain() const { return m_depths[Main] > 0; }
    bool isInArticle() const { return m_depths[Article] > 0; }
    /// Inside nav, header or footer.
    bool isInMargin() const { return m_depths[Margin] > 0; }

    /// Offers visible text to the vocabularies whose element is open.
    void addText(std::string_view text);
    /// For Page::terms.
    std::string takeTerms();

private:
    enum Mark { Switched, Main, Article, Margin, MarkCount };

    struct OpenElement {
        std::string name;
        std::array<bool, MarkCount> marks;
    };

    struct Capture {
        TextBuilder text;
        bool hasBegun = false;
        /// The stack's size with the element on it; 0 outside the element.
        size_t level = 0;
    };

    void closeImplied(std::string_view name);
    bool switchesValency(const HtmlTokenizer &tag) const;
    void pop();

    const ParseOptions &m_options;
    std::vector<OpenElement> m_stack;
    StringMap<int> m_openCounts;
    std::array<int, MarkCount> m_depths{};
    std::vector<Capture> m_captures;
};

} // namespace cw
