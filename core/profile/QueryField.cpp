#include "profile/QueryField.h"

#include "base/Ascii.h"
#include "base/Tr.h"

#include <QStringList>

namespace cw {

namespace {

using Id = QueryField::Id;

constexpr std::pair<Id, std::string_view> fieldNames[] = {
    {Id::Text, "text_t text"},
    {Id::Title, "title"},
    {Id::Description, "description_txt description"},
    {Id::Author, "author"},
    {Id::Keywords, "keywords"},
    {Id::Url, "sku url_s url"},
    {Id::Host, "host_s host"},
    {Id::Protocol, "url_protocol_s"},
    {Id::Extension, "url_file_ext_s"},
    {Id::Canonical, "canonical_s"},
    {Id::Language, "language_s language"},
    {Id::MediaType, "content_type type"},
    {Id::Charset, "charset_s"},
    {Id::Collection, "collection_sxt collection"},
    {Id::Size, "size_i"},
    {Id::HttpStatus, "httpstatus_i"},
    {Id::Depth, "crawldepth_i"},
    {Id::WordCount, "wordcount_i"},
    {Id::LinkCount, "linkscount_i"},
    {Id::InboundCount, "inboundlinkscount_i"},
    {Id::OutboundCount, "outboundlinkscount_i"},
    {Id::ImageCount, "imagescount_i"},
    {Id::LastModified, "last_modified"},
    {Id::Loaded, "load_date_dt"},
    {Id::Date, "dates_in_content_dts date"},
};

} // namespace

QueryField::Type QueryField::type() const
{
    return id < Id::Url            ? Type::Words
           : id < Id::Size         ? Type::String
           : id < Id::LastModified ? Type::Number
                                   : Type::Date;
}

std::optional<QueryField> QueryField::named(std::string_view name)
{
    for (const auto &[id, names] : fieldNames) {
        if (ascii::hasWord(names, name))
            return QueryField{id};
    }
    if (ascii::hasWord("h1_txt h2_txt h3_txt h4_txt h5_txt h6_txt", name))
        return QueryField{Id::Heading, name[1] - '0'};
    constexpr std::string_view prefix = "vocabulary_";
    constexpr std::string_view suffix = "_sxt";
    if (name.size() > prefix.size() + suffix.size() && name.starts_with(prefix) && name.ends_with(suffix))
        return QueryField{Id::Vocabulary, 0,
                          std::string(name.substr(prefix.size(), name.size() - prefix.size() - suffix.size()))};
    return std::nullopt;
}

QString QueryField::allNames()
{
    QStringList all;
    for (const auto &[id, names] : fieldNames)
        all << toQString(names).section(' ', 0, 0);
    return all.join(", ") + ", h1_txt … h6_txt, vocabulary_NAME_sxt";
}

} // namespace cw
