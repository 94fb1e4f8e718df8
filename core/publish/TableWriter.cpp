#include "publish/TableWriter.h"

#include "base/Ascii.h"
#include "base/JsonLine.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace cw {

namespace {

QByteArray toCell(const QJsonValue &value)
{
    // The semicolon and the tab are separators to some spreadsheets.
    constexpr ascii::ByteSet needsQuotes(",;\t\"\r\n");
    if (value.isArray() || value.isObject())
        return toCell(QString::fromUtf8(QJsonDocument::fromVariant(value.toVariant()).toJson(QJsonDocument::Compact)));
    QByteArray cell = (value.isString() ? asSpreadsheetText(value.toString()) : value.toVariant().toString()).toUtf8();
    if (!needsQuotes.occursIn({cell.constData(), size_t(cell.size())}))
        return cell;
    return '"' + cell.replace('"', "\"\"") + '"';
}

} // namespace

QString asSpreadsheetText(const QString &text)
{
    // Some spreadsheets trim a cell first.
    const QStringView start = QStringView(text).trimmed().left(1);
    const bool isRisky = (!start.isEmpty() && QLatin1StringView("=+-@").contains(start)) || text.startsWith('\t') ||
                         text.startsWith('\r');
    return isRisky ? '\'' + text : text;
}

TableWriter::TableWriter(Output &output, TableFormat format, QStringList columns)
    : m_output(output), m_format(format), m_columns(std::move(columns))
{
    if (m_format == TableFormat::Csv)
        writeCsv(QJsonArray::fromStringList(m_columns));
}

void TableWriter::write(const QJsonArray &row)
{
    if (m_format == TableFormat::Csv) {
        writeCsv(row);
        return;
    }
    QJsonObject object;
    for (qsizetype i = 0; i < m_columns.size(); ++i)
        object.insert(m_columns[i], row[i]);
    m_output.write(toLine(object));
}

void TableWriter::writeCsv(const QJsonArray &row)
{
    QByteArrayList cells;
    for (const auto &value : row)
        cells << toCell(value);
    m_output.write(cells.join(',') + "\r\n");
}

} // namespace cw
