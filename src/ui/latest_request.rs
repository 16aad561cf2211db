use leptos::prelude::*;

/// Tells the last of several overlapping requests from those that it made pointless.
#[derive(Clone, Copy)]
pub struct LatestRequest(StoredValue<u32>);

impl LatestRequest {
    pub fn new() -> Self {
        Self(StoredValue::new(0))
    }

    /// Ends the current turn, and gives the new one.
    pub fn begin(self) -> u32 {
        *self.0.write_value() += 1;
        self.0.get_value()
    }

    /// No turn is current once the component has gone.
    pub fn is_current(self, turn: u32) -> bool {
        self.0.try_get_value() == Some(turn)
    }
}
