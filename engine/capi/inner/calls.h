#pragma once

// What every function of the interface does on the way in and out.

#include "engine/capi/battlewright.h"
#include "engine/pack/flaw.h"

#include <initializer_list>
#include <new>

namespace bw::capi {

// Each leaves the message for bw_error_message, and returns the status.
bw_status fail(bw_status status, std::string_view message) noexcept;
bw_status fail(bw_status status, const schema::Problems& problems);
// `subject` starts the sentence: "The save".
bw_status fail(std::string_view subject, const pack::Rejection& rejection);
bw_status failOnNull(const char* function);

// Runs the work unless a pointer that it needs is null, and lets no exception out.
template <class Work>
bw_status guarded(const char* function, std::initializer_list<const void*> needed, Work work) noexcept
{
    try {
        for (const void* pointer : needed) {
            if (!pointer)
                return failOnNull(function);
        }
        return work();
    } catch (const std::bad_alloc&) {
        return fail(BW_ERROR_MEMORY, "There is not enough memory.");
    } catch (const std::exception& error) {
        return fail(BW_ERROR_INTERNAL, error.what());
    } catch (...) {
        return fail(BW_ERROR_INTERNAL, "An unknown exception was thrown.");
    }
}

// An output, emptied so that a failure leaves nothing in it.
template <class T>
T* cleared(T* output) noexcept
{
    if (output)
        *output = {};
    return output;
}

// A copy for the host to give to bw_free. It ends in NUL.
bw_status giveText(std::string_view text, char** output);

// A struct that the host has filled in, which may come from a later header than ours.
bw_status checkSize(const char* name, const void* filled, std::size_t stated, std::size_t known);

} // namespace bw::capi
