#pragma once

#include "parse/HtmlTokenizer.h"

#include <cstdint>

namespace cw {

/// What the extractor does about an element.
enum class ElementRole : uint8_t {
    Inline, ///< Does not end a word. Unknown elements are inline, as in browsers.
    Block,
    Anchor,
    Area,
    Base,
    Body,
    Foreign,
    Frame,
    Heading,
    Html,
    Link,
    Media,
    Meta,
    Object,
    Script,
    Template,
    Time,
    Title,
    Unrendered,
};

struct Element {
    ElementRole role = ElementRole::Inline;
    /// Set if the element holds text, not markup.
    std::optional<HtmlTokenizer::Content> content;
};

const Element &elementNamed(std::string_view name);
const TagFilter &tagsThatMatterWithoutText();

} // namespace cw
