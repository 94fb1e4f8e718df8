// Qt is not built with ThreadSanitizer, which therefore cannot see that a queued call is posted, made and destroyed in
// that order. This file tells it so. The linker sends our calls of invokeMethod() here; see CMakeLists.txt.

#include <QObject>

#include <sanitizer/tsan_interface.h>

using Slot = QtPrivate::QSlotObjectBase;

namespace {

class HintedSlot : public Slot
{
public:
    explicit HintedSlot(Slot *inner) : Slot(&act), m_inner(inner) { __tsan_release(this); }

private:
    static void act(int operation, Slot *slot, QObject *receiver, void **arguments, bool * /*isEqual*/)
    {
        __tsan_acquire(slot);
        const auto *self = static_cast<HintedSlot *>(slot);
        if (operation == Call) {
            self->m_inner->call(receiver, arguments);
            __tsan_release(slot);
        } else if (operation == Destroy) {
            self->m_inner->destroyIfLastRef();
            delete self;
        }
    }

    Slot *const m_inner;
};

} // namespace

bool invokeInQt(QObject *, Slot *, Qt::ConnectionType, void *) asm("__real_" INVOKE_SYMBOL);
bool invokeWithHints(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result) asm("__wrap_" INVOKE_SYMBOL);

bool invokeWithHints(QObject *receiver, Slot *slot, Qt::ConnectionType type, void *result)
{
    return invokeInQt(receiver, new HintedSlot(slot), type, result);
}
