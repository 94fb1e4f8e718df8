#include "publish/YacyDocument.h"

#include "base/Ascii.h"
#include "base/DateTime.h"
#include "base/Hash.h"
#include "base/Tr.h"
#include "parse/LinkList.h"
#include "policy/Document.h"
#include "url/Location.h"
#include "url/Normaliser.h"

#include <QJsonArray>

namespace cw {

namespace {

constexpr std::string_view singleFields =
    "host_s url_protocol_s url_file_ext_s canonical_s text_t keywords author language_s charset_s wordcount_i size_i "
    "httpstatus_i crawldepth_i linkscount_i inboundlinkscount_i outboundlinkscount_i imagescount_i last_modified "
    "load_date_dt";
constexpr std::string_view listFields =
    "title description_txt h1_txt h2_txt h3_txt h4_txt h5_txt h6_txt content_type collection_sxt dates_in_content_dts";

// Solr refuses a whole batch for one string of more than 32,766 bytes.
constexpr qsizetype longestString = 8192;

QJsonArray valuesOf(const QueryField &field, const Document &document)
{
    using Type = QueryField::Type;
    QJsonArray values;
    if (field.type() == Type::Words || field.type() == Type::String) {
        for (const std::string_view text : textsOf(field, document)) {
            if (!text.empty())
                values.append(toQString(text).left(field.type() == Type::String ? longestString : -1));
        }
    } else if (const auto number = numberOf(field.id, document)) {
        if (field.type() != Type::Date)
            values.append(qint64(*number));
        // One outside the years 1 to 9999 has no text, for which Solr would refuse the whole batch.
        else if (const QString date = toIsoSeconds(WallTime(Milliseconds(*number))); !date.isEmpty())
            values.append(date);
    }
    return values;
}

void addLinks(QJsonObject &fields, const Document &document)
{
    std::map<QString, std::pair<QJsonArray, QJsonArray>> groups;
    LinkListReader links(document.page.links);
    while (const auto link = links.next()) {
        const size_t colon = link->url.find("://");
        if ((link->kind != LinkKind::Anchor && link->kind != LinkKind::Media) || colon == std::string_view::npos ||
            link->url.size() > longestString)
            continue;
        const bool staysOnSite = Location::of(link->url).site == document.url.site();
        auto &[protocols, stubs] = groups[link->kind == LinkKind::Media ? "images"
                                          : staysOnSite                 ? "inboundlinks"
                                                                        : "outboundlinks"];
        protocols.append(toQString(link->url.substr(0, colon)));
        stubs.append(toQString(removeSessionIds(link->url).substr(colon + 3)));
    }
    for (const auto &[group, lists] : groups) {
        fields.insert(group + "_protocol_sxt", lists.first);
        fields.insert(group + "_urlstub_sxt", lists.second);
    }
}

struct NamedField {
    QString name;
    QueryField field;
    bool isList;
};

std::vector<NamedField> namedFields()
{
    std::vector<NamedField> fields;
    for (const bool isList : {false, true}) {
        for (std::string_view names = isList ? listFields : singleFields; !names.empty();) {
            const std::string_view name = ascii::takeWord(names);
            fields.push_back({toQString(name), QueryField::named(name).value_or(QueryField()), isList});
        }
    }
    return fields;
}

} // namespace

QString solrIdOf(std::string_view url)
{
    const Hash128 hash = hash128(url);
    QByteArray bytes(1, char(hash.high));
    for (int shift = 0; shift < 64; shift += 8)
        bytes += char(hash.low >> shift);
    return bytes.toBase64(QByteArray::Base64UrlEncoding);
}

QJsonObject toYacyFields(Database &database, const Url &url, const DocumentEntry &entry)
{
    static const std::vector<NamedField> named = namedFields();
    Content content = versions::content(database, entry.version, versions::Text::Read);
    content.page.terms += entry.otherTerms;
    content.page.canonical = removeSessionIds(content.page.canonical);
    // YaCy needs a status and a date for every document, also for one that was indexed by its URL.
    const Document document{url,
                            content.page,
                            content.mediaType,
                            content.status == 0 ? 200 : content.status,
                            content.size,
                            entry.depth,
                            content.lastModified.value_or(entry.loaded),
                            entry.loaded,
                            entry.collections};
    // Its importer drops a record without this.
    QJsonObject fields{{"text_t", ""}};
    for (const auto &[name, field, isList] : named) {
        if (const QJsonArray values = valuesOf(field, document); !values.isEmpty())
            fields.insert(name, isList ? QJsonValue(values) : values.last());
    }
    for (std::string_view terms = content.page.terms; !terms.empty();) {
        std::string_view value = ascii::takeUntil(terms, '\n');
        const QString name = toQString(ascii::takeUntil(value, '\t'));
        fields.insert("vocabulary_" + name + "_sxt", QJsonArray{toQString(value).left(longestString)});
    }
    addLinks(fields, document);
    return fields;
}

} // namespace cw
