use crate::cards::rules::SyncFault;

/// An error, or its context, that also says which kind of failure it is.
#[derive(Debug)]
pub struct Fault(pub SyncFault, pub String);

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.1.fmt(f)
    }
}

pub fn fault_of(error: &anyhow::Error) -> SyncFault {
    error.downcast_ref::<Fault>().map_or(SyncFault::Other, |fault| fault.0)
}
