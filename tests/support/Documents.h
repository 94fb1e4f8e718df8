#pragma once

#include <QByteArrayList>
#include <QList>

namespace cw::test {

using ZipParts = QList<std::pair<QByteArray, QByteArray>>;

QByteArray zipOf(const ZipParts &parts);

/// One page with this line of text and one link.
QByteArray pdfWith(const QByteArray &text, const QByteArray &link = "/linked");
/// A small, valid file whose page draws forms within forms, a thousand million times.
QByteArray endlessPdf();
/// `body` is WordprocessingML with the prefix w.
QByteArray docxWith(const QByteArray &body, const QByteArray &link = "/linked");

} // namespace cw::test
