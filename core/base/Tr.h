#pragma once

#include <QCoreApplication>
#include <QString>

#include <string_view>

namespace cw {

/// The translation context of sentences made outside a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Crawlwright)
};

inline QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), qsizetype(utf8.size()));
}

} // namespace cw
