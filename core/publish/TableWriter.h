#pragma once

#include "publish/Output.h"

#include <QJsonArray>
#include <QStringList>

namespace cw {

enum class TableFormat { JsonLines, Csv };

/// Streams rows as JSON Lines or as RFC 4180 CSV.
class TableWriter
{
public:
    TableWriter(Output &output, TableFormat format, QStringList columns);

    /// One value per column.
    void write(const QJsonArray &row);

private:
    void writeCsv(const QJsonArray &row);

    Output &m_output;
    const TableFormat m_format;
    const QStringList m_columns;
};

/// A spreadsheet must never run crawled text as a formula.
QString asSpreadsheetText(const QString &text);

} // namespace cw
