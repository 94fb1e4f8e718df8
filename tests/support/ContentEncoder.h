#pragma once

#include <QByteArray>

namespace cw::test {

/// `coding` is gzip, deflate, raw-deflate, br or zstd.
QByteArray encodeContent(const QByteArray &coding, const QByteArray &bytes);

} // namespace cw::test
