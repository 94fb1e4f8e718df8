#pragma once

#include "base/Handle.h"
#include "documents/DocumentBuilder.h"

#include <QXmlStreamReader>

#include <zip.h>

namespace cw {

/// The zip archive that an Office or EPUB file is. Throws DocumentError for a part that is missing, damaged, or unpacks
/// to too much.
class Package
{
public:
    /// The bytes must outlive it.
    explicit Package(std::string_view bytes);

    bool has(const QString &part) const;
    QByteArray read(const QString &part);
    /// Calls `take` for each token. It may read on.
    void readXml(const QString &part, const std::function<void(QXmlStreamReader &)> &take);
    /// Reads the Dublin Core elements, which all these formats use.
    void readMetadata(const QString &part, DocumentBuilder &document);

    /// The part that a reference in another part names.
    static QString resolve(const QString &from, const QString &reference);

private:
    std::unique_ptr<QIODevice> open(const QString &part);

    Handle<zip_t, zip_discard> m_zip;
    uint64_t m_unpacked = 0;
};

/// By its local name. One in a namespace is preferred.
QString attributeOf(const QXmlStreamReader &xml, const char *name);

} // namespace cw
