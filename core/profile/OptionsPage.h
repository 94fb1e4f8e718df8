#pragma once

#include <QString>

namespace cw {

/// The manual's page on options and presets, as Markdown.
QString optionsPage();

} // namespace cw
