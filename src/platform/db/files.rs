//! A SQLite database's files. They hold password hashes, so they are for their user alone.

use anyhow::Context;
use std::{
    fs::{DirBuilder, Permissions, set_permissions},
    io::ErrorKind,
    os::unix::fs::{DirBuilderExt, PermissionsExt},
    path::Path,
};

/// A folder that already exists is left as it is, unless it is the program's own.
pub fn create_private_folder(folder: &Path) -> anyhow::Result<()> {
    let created = DirBuilder::new().recursive(true).mode(0o700).create(folder);
    created.with_context(|| format!("cannot create {}", folder.display()))?;
    if is_in_data_folder(folder) { restrict(folder, 0o700) } else { Ok(()) }
}

/// With its write-ahead log. SQLite gives a later log the permissions of its database.
pub fn make_private(database: &Path) -> anyhow::Result<()> {
    ["", "-wal", "-shm"].into_iter().try_for_each(|suffix| {
        let mut name = database.as_os_str().to_owned();
        name.push(suffix);
        restrict(Path::new(&name), 0o600)
    })
}

pub fn is_in_data_folder(path: &Path) -> bool {
    crate::platform::settings::data_folder().is_some_and(|folder| path.starts_with(folder))
}

fn restrict(path: &Path, mode: u32) -> anyhow::Result<()> {
    match set_permissions(path, Permissions::from_mode(mode)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        outcome => outcome.with_context(|| format!("cannot make {} private", path.display())),
    }
}
