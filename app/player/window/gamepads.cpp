#include "app/player/window/gamepads.h"

#include <SDL.h>

#include <array>
#include <set>

namespace bw::player {
namespace {

constexpr int pollMilliseconds = 8;
constexpr qint64 repeatAfterMilliseconds = 350;
constexpr qint64 repeatEveryMilliseconds = 110;
constexpr int stickTilt = SDL_JOYSTICK_AXIS_MAX / 2;

constexpr std::array<std::pair<SDL_GameControllerButton, Qt::Key>, 9> buttonKeys{{
    {SDL_CONTROLLER_BUTTON_A, Qt::Key_Return},
    {SDL_CONTROLLER_BUTTON_B, Qt::Key_Escape},
    {SDL_CONTROLLER_BUTTON_Y, Qt::Key_I},
    {SDL_CONTROLLER_BUTTON_START, Qt::Key_O},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, Qt::Key_R},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, Qt::Key_Up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, Qt::Key_Down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, Qt::Key_Left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, Qt::Key_Right},
}};

void addKeysHeld(SDL_GameController* pad, std::set<Qt::Key>& keys)
{
    for (const auto& [button, key] : buttonKeys) {
        if (SDL_GameControllerGetButton(pad, button) != 0)
            keys.insert(key);
    }
    if (const int across = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTX); std::abs(across) > stickTilt)
        keys.insert(across > 0 ? Qt::Key_Right : Qt::Key_Left);
    if (const int down = SDL_GameControllerGetAxis(pad, SDL_CONTROLLER_AXIS_LEFTY); std::abs(down) > stickTilt)
        keys.insert(down > 0 ? Qt::Key_Down : Qt::Key_Up);
}

} // namespace

Gamepads::Gamepads()
{
    // SDL would otherwise catch Ctrl+C, and turn it into an event that nobody reads.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // It is never shut down: that unloads XInput, which under Wine still has a thread running.
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        return;
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    m_timer.start(pollMilliseconds);
    m_clock.start();
}

void Gamepads::poll()
{
    // Reading the events is what brings the pads' state up to date. One is added for each pad that is there at first.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            SDL_GameControllerOpen(event.cdevice.which);
        else if (event.type == SDL_CONTROLLERDEVICEREMOVED)
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(event.cdevice.which));
    }
    std::set<Qt::Key> down;
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        if (SDL_GameController* pad = SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(device)))
            addKeysHeld(pad, down);
    }
    std::erase_if(m_held, [&down](const auto& held) { return !down.contains(held.first); });
    const qint64 now = m_clock.elapsed();
    for (const Qt::Key key : down) {
        const auto [held, isNew] = m_held.try_emplace(key, now + repeatAfterMilliseconds);
        const bool repeats = key >= Qt::Key_Left && key <= Qt::Key_Down && now >= held->second;
        if (repeats)
            held->second = now + repeatEveryMilliseconds;
        if (isNew || repeats)
            emit pressed(key);
    }
}

} // namespace bw::player
