#pragma once

#include "base/Message.h"

namespace cw::helper {

Message serveShare(Message request);
/// Needs the application object.
Message serveKeychain(Message request);

} // namespace cw::helper
