#include "documents/Package.h"

#include <QDir>
#include <QMap>
#include <QUrl>

namespace cw {

namespace {

constexpr uint64_t mostUnpacked = uint64_t(512) << 20;
// Real sheets reach about 50 to 1, and a bomb 1,000 to 1.
constexpr uint64_t highestRatio = 200;
constexpr uint64_t harmlessSize = uint64_t(16) << 20;

class Part : public QIODevice
{
public:
    Part(zip_file_t *file, uint64_t declaredSize) : m_file(file), m_left(int64_t(declaredSize))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

private:
    qint64 readData(char *data, qint64 size) override
    {
        const zip_int64_t count = m_file ? zip_fread(m_file.get(), data, zip_uint64_t(size)) : -1;
        if (count < 0)
            throw DocumentError{DocumentFault::Damaged, "a part cannot be unpacked"};
        m_left -= count;
        if (m_left < 0)
            throw DocumentError{DocumentFault::TooLarge, "a part unpacks to more than it declares"};
        return count;
    }

    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

    Handle<zip_file_t, zip_fclose> m_file;
    int64_t m_left;
};

} // namespace

Package::Package(std::string_view bytes)
{
    zip_source_t *const source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    m_zip.reset(zip_open_from_source(source, ZIP_RDONLY, nullptr));
    if (m_zip)
        return;
    zip_source_free(source);
    if (bytes.rfind("PK\5\6") == std::string_view::npos)
        throw DocumentError{DocumentFault::Truncated};
    throw DocumentError{DocumentFault::Damaged, "its archive cannot be opened"};
}

bool Package::has(const QString &part) const
{
    return zip_name_locate(m_zip.get(), part.toUtf8(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<QIODevice> Package::open(const QString &part)
{
    zip_stat_t facts{};
    if (zip_stat(m_zip.get(), part.toUtf8(), ZIP_FL_NOCASE, &facts) != 0)
        throw DocumentError{DocumentFault::Damaged, part.toStdString() + " is missing"};
    if (facts.encryption_method != ZIP_EM_NONE)
        throw DocumentError{DocumentFault::Encrypted};
    if (facts.size > mostUnpacked - m_unpacked)
        throw DocumentError{DocumentFault::TooLarge, "it unpacks to more than 512 MiB"};
    if (facts.size > harmlessSize && facts.size / highestRatio > facts.comp_size)
        throw DocumentError{DocumentFault::TooLarge, "a part unpacks to more than 200 times its size"};
    m_unpacked += facts.size;
    return std::make_unique<Part>(zip_fopen_index(m_zip.get(), facts.index, 0), facts.size);
}

QByteArray Package::read(const QString &part)
{
    return open(part)->readAll();
}

void Package::readXml(const QString &part, const std::function<void(QXmlStreamReader &)> &take)
{
    const std::unique_ptr<QIODevice> device = open(part);
    QXmlStreamReader xml(device.get());
    for (xml.readNext(); !xml.atEnd(); xml.readNext())
        take(xml);
    if (xml.hasError())
        throw DocumentError{DocumentFault::Damaged, (part + ": " + xml.errorString()).toStdString()};
}

void Package::readMetadata(const QString &part, DocumentBuilder &document)
{
    static const QMap<QString, std::string Page::*> fields{
        {"title", &Page::title},     {"description", &Page::description}, {"language", &Page::language},
        {"creator", &Page::author},  {"initial-creator", &Page::author},  {"keywords", &Page::keywords},
        {"keyword", &Page::keywords}};
    if (!has(part))
        return;
    readXml(part, [&document](QXmlStreamReader &xml) {
        if (!xml.isStartElement())
            return;
        if (const auto field = fields.value(xml.name().toString())) {
            document.describe(field, xml.readElementText(QXmlStreamReader::IncludeChildElements));
        } else if (xml.name() == u"date" || xml.name() == u"modified") {
            QDateTime date =
                QDateTime::fromString(xml.readElementText(QXmlStreamReader::SkipChildElements), Qt::ISODate);
            if (date.timeSpec() == Qt::LocalTime)
                date.setTimeSpec(Qt::UTC);
            document.setDate(date);
        }
    });
}

QString Package::resolve(const QString &from, const QString &reference)
{
    const QString path = QUrl::fromPercentEncoding(reference.toUtf8());
    return QDir::cleanPath(path.startsWith('/') ? path : '/' + from.left(from.lastIndexOf('/') + 1) + path).mid(1);
}

QString attributeOf(const QXmlStreamReader &xml, const char *name)
{
    QString value;
    for (const QXmlStreamAttribute &attribute : xml.attributes()) {
        if (attribute.name() == QLatin1StringView(name) && (value.isEmpty() || !attribute.namespaceUri().isEmpty()))
            value = attribute.value().toString();
    }
    return value;
}

} // namespace cw
