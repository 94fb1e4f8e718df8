#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>

namespace cw {

/// A field of a document, under the names of YaCy's Solr schema.
struct QueryField {
    enum class Id {
        AnyText, ///< Title, description and text together; the default of the search box.
        Text,
        Title,
        Description,
        Heading,
        Author,
        Keywords,
        Url,
        Host,
        Protocol,
        Extension,
        Canonical,
        Language,
        MediaType,
        Charset,
        Collection,
        Vocabulary,
        Size,
        HttpStatus,
        Depth,
        WordCount,
        LinkCount,
        InboundCount,
        OutboundCount,
        ImageCount,
        LastModified,
        Loaded,
        Date,
    };

    /// Words are matched one by one, without case or accents. A string is matched whole and exactly.
    enum class Type { Words, String, Number, Date };

    Id id = Id::Text;
    int headingLevel = 0;
    std::string vocabulary;

    Type type() const;

    static std::optional<QueryField> named(std::string_view name);
    static QString allNames();
};

} // namespace cw
