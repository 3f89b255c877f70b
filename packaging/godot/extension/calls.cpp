// The calls that the add-on's scripts make, each a thin cover for the C interface.

#include "packaging/godot/extension/calls.h"

#include "packaging/godot/extension/results.h"

#include <map>
#include <utility>

namespace bw::godot {
namespace {

struct Failure : std::runtime_error {
    Failure(bw_status failed, const char* message)
        : std::runtime_error(message)
        , status(failed)
    {
    }

    bw_status status;
};

bool require(bw_status status)
{
    if (status != BW_OK)
        throw Failure(status, bw_error_message());
    return true;
}

// Calls a function whose last parameter is its result.
template <class Result, class Function, class... Arguments>
Result got(Function function, Arguments... arguments)
{
    Result result{};
    require(function(arguments..., &result));
    return result;
}

template <class Function, class... Arguments>
std::string textFrom(Function function, Arguments... arguments)
{
    const Owned<void> text(got<char*>(function, arguments...), bw_free);
    return static_cast<const char*>(text.get());
}

std::int32_t narrowed(const Variant& number)
{
    const std::int64_t value = number.integer();
    if (!std::in_range<std::int32_t>(value))
        throw std::invalid_argument("A number is out of range.");
    return static_cast<std::int32_t>(value);
}

template <class Thing>
Thing* started(const Owned<Thing>& thing)
{
    if (!thing)
        throw Failure(BW_ERROR_STATE, "No battle has been started.");
    return thing.get();
}

// One call's handle and arguments.
struct Call {
    Handle& self;
    std::span<const Variant> arguments;

    const Variant& operator[](std::size_t index) const
    {
        if (index >= arguments.size())
            throw std::invalid_argument("An argument is missing.");
        return arguments[index];
    }
    Handle& handle(std::size_t index) const
    {
        void* const object = (*this)[index].object();
        void* const bound = object ? abi::object_get_instance_binding(object, abi::library, nullptr) : nullptr;
        if (!bound)
            throw std::invalid_argument("An argument is not a BattlewrightHandle.");
        return *static_cast<Handle*>(bound);
    }
    std::string text(std::size_t index) const { return (*this)[index].text(); }
    std::int32_t integer(std::size_t index) const { return narrowed((*this)[index]); }
    double number(std::size_t index) const { return (*this)[index].number(); }
    bw_pack* pack() const { return self.pack.get(); }
    bw_battle* battle() const { return started(self.battle); }
    bw_stage* stage() const { return started(self.stage); }

    bw_choice choice(std::size_t index) const
    {
        const auto member = [&](const char* name) {
            const Variant value = (*this)[index].at(name);
            if (value.type() == abi::Nil)
                throw std::invalid_argument("That is not a choice. Take one from an option, or from suggest().");
            return narrowed(value);
        };
        return {member("verb"),   member("actor"), member("action"), member("menu"),
                member("target"), member("cell"),  member("answer"), 0};
    }
    bool hold(bw_battle* made) const
    {
        self.battle.reset(made);
        return true;
    }
};

Owned<bw_party> partyFromJson(const bw_pack* pack, const std::string& json)
{
    return {got<bw_party*>(bw_party_from_json, pack, json.data(), json.size()), bw_party_free};
}

Variant partyToDictionary(bw_party* made)
{
    const Owned<bw_party> party(made, bw_party_free);
    return Variant::fromJson(Json::parse(textFrom(bw_party_to_json, party.get())));
}

// A bw_setup, and the texts and the party that it points to. The dictionary has every key.
class Setup {
public:
    Setup(const bw_pack* pack, const Variant& given)
        : m_troop(given.at("troop").text())
        , m_party(given.at("party_key").text())
        , m_bot(given.at("bot").text())
    {
        if (const std::string carried = given.at("party").text(); !carried.empty())
            m_carried = partyFromJson(pack, carried);
        m_setup.seed = static_cast<std::uint64_t>(given.at("seed").integer());
        m_setup.turns = narrowed(given.at("turns"));
        m_setup.level = narrowed(given.at("level"));
        m_setup.max_turns = narrowed(given.at("max_turns"));
        m_setup.troop = m_troop.c_str();
        m_setup.party = m_party.c_str();
        m_setup.bot = m_bot.c_str();
        m_setup.carried = m_carried.get();
    }

    const bw_setup* get() const { return &m_setup; }

private:
    std::string m_troop;
    std::string m_party;
    std::string m_bot;
    Owned<bw_party> m_carried{nullptr, bw_party_free};
    bw_setup m_setup = BW_SETUP_INIT;
};

template <class Result>
Variant converted(const Result& result)
{
    return Variant::fromJson(toJson(result));
}

using Calls = std::map<std::string, Variant (*)(const Call&)>;

// clang-format off
Calls packCalls()
{
    return {
        {"open", [](const Call& call) -> Variant {
            const std::string_view bytes = call[0].bytes();
            call.self.pack.reset(got<bw_pack*>(bw_pack_open_memory, bytes.data(), bytes.size(), 0U));
            return true;
        }},
        {"set_language", [](const Call& call) -> Variant {
            return require(bw_pack_set_language(call.pack(), call.text(0).c_str()));
        }},
        {"language", [](const Call& call) -> Variant { return got<const char*>(bw_pack_language, call.pack()); }},
        {"keys", [](const Call& call) { return converted(got<bw_texts>(bw_pack_keys, call.pack(), call.text(0).c_str())); }},
        {"name", [](const Call& call) -> Variant {
            return got<const char*>(bw_pack_name, call.pack(), call.text(0).c_str(), call.text(1).c_str());
        }},
        {"record", [](const Call& call) {
            const std::string key = call.text(1);
            return Variant::fromJson(Json::parse(
                textFrom(bw_pack_record, call.pack(), call.text(0).c_str(), key.empty() ? nullptr : key.c_str())));
        }},
        {"asset", [](const Call& call) {
            char* bytes = nullptr;
            std::size_t size = 0;
            require(bw_pack_asset(call.pack(), call.text(0).c_str(), &bytes, &size));
            const Owned<void> owned(bytes, bw_free);
            return Variant::packed(abi::PackedBytes, std::span<const char>(bytes, size));
        }},
        {"new_party", [](const Call& call) {
            return partyToDictionary(got<bw_party*>(bw_party_new, call.pack(), Setup(call.pack(), call[0]).get()));
        }},
        {"save_party", [](const Call& call) -> Variant {
            return std::string_view(textFrom(bw_party_save, partyFromJson(call.pack(), call.text(0)).get()));
        }},
        {"restore_party", [](const Call& call) {
            const std::string save = call.text(0);
            return partyToDictionary(got<bw_party*>(bw_party_restore, call.pack(), save.data(), save.size()));
        }},
    };
}

Calls battleCalls()
{
    return {
        {"start", [](const Call& call) -> Variant {
            const bw_pack* const pack = call.handle(0).pack.get();
            return call.hold(got<bw_battle*>(bw_battle_new, pack, Setup(pack, call[1]).get()));
        }},
        {"restore", [](const Call& call) -> Variant {
            const std::string save = call.text(1);
            return call.hold(got<bw_battle*>(bw_battle_restore, call.handle(0).pack.get(), save.data(), save.size()));
        }},
        {"copy_from_stage", [](const Call& call) -> Variant {
            return call.hold(got<bw_battle*>(bw_stage_battle, started(call.handle(0).stage)));
        }},
        {"advance", [](const Call& call) -> Variant {
            return std::int64_t{got<bw_awaiting>(bw_battle_advance, call.battle(), call.integer(0))};
        }},
        {"ask_presses", [](const Call& call) -> Variant {
            return require(bw_battle_ask_presses(call.battle(), call.integer(0)));
        }},
        {"info", [](const Call& call) { return converted(*got<const bw_battle_info*>(bw_battle_read, call.battle())); }},
        {"battlers", [](const Call& call) { return converted(got<bw_battlers>(bw_battle_battlers, call.battle())); }},
        {"variable", [](const Call& call) -> Variant {
            return got<double>(bw_battle_variable, call.battle(), call.text(0).c_str(), call.integer(1));
        }},
        {"options", [](const Call& call) {
            return converted(got<bw_options>(bw_battle_options, call.battle(), call.integer(0)));
        }},
        {"footprint", [](const Call& call) {
            const bw_choice choice = call.choice(0);
            return converted(got<bw_numbers>(bw_battle_footprint, call.battle(), &choice));
        }},
        {"submit", [](const Call& call) -> Variant {
            const bw_choice choice = call.choice(0);
            return require(bw_battle_submit(call.battle(), &choice));
        }},
        {"suggest", [](const Call& call) {
            return converted(got<bw_choice>(bw_battle_suggest, call.battle(), call.integer(0)));
        }},
        {"forecast", [](const Call& call) { return converted(got<bw_places>(bw_battle_forecast, call.battle(), nullptr)); }},
        {"events", [](const Call& call) { return converted(got<bw_events>(bw_battle_take_events, call.battle())); }},
        {"result", [](const Call& call) { return converted(*got<const bw_result*>(bw_battle_result, call.battle())); }},
        {"party", [](const Call& call) { return partyToDictionary(got<bw_party*>(bw_battle_party, call.battle())); }},
        {"save", [](const Call& call) -> Variant { return std::string_view(textFrom(bw_battle_save, call.battle())); }},
        {"replay", [](const Call& call) -> Variant { return std::string_view(textFrom(bw_battle_replay, call.battle())); }},
    };
}

Calls stageCalls()
{
    return {
        {"stage", [](const Call& call) -> Variant {
            auto host = std::make_unique<StageHost>(call[1]);
            const bw_host functions = host->functions();
            call.self.stage.reset(got<bw_stage*>(bw_stage_for_battle, started(call.handle(0).battle), &functions));
            call.self.host = std::move(host);
            return true;
        }},
        {"set_window", [](const Call& call) -> Variant {
            return require(bw_stage_set_window(call.stage(), call.number(0), call.number(1), call.integer(2)));
        }},
        {"set_options", [](const Call& call) -> Variant {
            return require(bw_stage_set_options(call.stage(), call.integer(0), call.integer(1), call.integer(2)));
        }},
        {"auto_play", [](const Call& call) -> Variant { return require(bw_stage_auto_play(call.stage(), call.integer(0))); }},
        {"tick", [](const Call& call) -> Variant { return require(bw_stage_tick(call.stage(), call.number(0))); }},
        {"press", [](const Call& call) -> Variant { return require(bw_stage_press(call.stage(), call.integer(0))); }},
        {"hover", [](const Call& call) -> Variant {
            return require(bw_stage_hover(call.stage(), call.number(0), call.number(1)));
        }},
        {"click", [](const Call& call) -> Variant {
            return require(bw_stage_click(call.stage(), call.number(0), call.number(1)));
        }},
        {"wheel", [](const Call& call) -> Variant {
            return require(bw_stage_wheel(call.stage(), call.number(0), call.number(1), call.integer(2)));
        }},
        {"shown_events", [](const Call& call) { return converted(got<bw_events>(bw_stage_take_events, call.stage())); }},
        {"sounds", [](const Call& call) { return converted(got<bw_sounds>(bw_stage_take_sounds, call.stage())); }},
        {"stage_info", [](const Call& call) { return converted(*got<const bw_stage_info*>(bw_stage_read, call.stage())); }},
        {"draw", [](const Call& call) {
            const bw_draw_list& list = *got<const bw_draw_list*>(bw_stage_draw, call.stage());
            const auto imageSize = [&call](const char* asset) { return call.self.host->imageSize(asset); };
            return toVariant(frameOf(list, {call.number(0), call.number(1)}, imageSize));
        }},
    };
}
// clang-format on

const Calls& allCalls()
{
    static const Calls calls = [] {
        Calls all = packCalls();
        all.merge(battleCalls());
        all.merge(stageCalls());
        all["failure"] = [](const Call& call) {
            return Variant::arrayOf({std::int64_t{call.self.status}, std::string_view(call.self.error)});
        };
        return all;
    }();
    return calls;
}

} // namespace

Variant invoke(Handle& handle, std::span<const Variant> arguments) noexcept
{
    const auto failed = [&handle](bw_status status, const std::exception& exception) {
        handle.status = status;
        handle.error = exception.what();
        return Variant();
    };
    try {
        const std::string name = Call{handle, arguments}.text(0);
        const auto found = allCalls().find(name);
        if (found == allCalls().end())
            throw std::invalid_argument("The add-on's library has no call “" + name + "”. Export the add-on again.");
        return found->second({handle, arguments.subspan(1)});
    } catch (const Failure& failure) {
        return failed(failure.status, failure);
    } catch (const std::invalid_argument& exception) {
        return failed(BW_ERROR_ARGUMENT, exception);
    } catch (const std::bad_alloc& exception) {
        return failed(BW_ERROR_MEMORY, exception);
    } catch (const std::exception& exception) {
        return failed(BW_ERROR_INTERNAL, exception);
    }
}

} // namespace bw::godot
