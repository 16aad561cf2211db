//! The command line.

use super::commands;
use crate::platform::settings::Settings;
use clap::{Parser, Subcommand};
use std::{path::PathBuf, process::ExitCode};

/// The website that a game club hosts for itself.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate the database and serve the site (the default)
    Serve,
    /// Serve a throwaway club, with one-click sign-in, sample decks and a practice bot
    Demo,
    /// Manage the card catalogue
    #[command(subcommand)]
    Cards(Cards),
    /// Start or check a site file
    #[command(subcommand)]
    Site(Site),
    /// Write a consistent copy of the database to a new SQLite file, even while the site runs
    Backup { file: PathBuf },
    /// Move to another database
    #[command(subcommand)]
    Db(Db),
    /// Help a member who is locked out, or hand the site over
    #[command(subcommand)]
    User(User),
}

#[derive(Subcommand)]
enum Db {
    /// Copy everything into an empty database of either kind
    Copy {
        /// sqlite://PATH or postgres://…
        #[arg(long, value_name = "URL")]
        to: String,
    },
}

#[derive(Subcommand)]
enum User {
    /// Print a one-time link at which this member chooses a new password
    ResetPassword { name: String },
    /// Make this member the owner, in place of any other
    MakeOwner { name: String },
}

#[derive(Subcommand)]
enum Site {
    /// Write the built-in site file, to start your own from
    Init {
        /// Where to write it [default: the --site setting, or site.toml]
        file: Option<PathBuf>,
    },
    /// Name the line of any mistake, and any egg that cannot be found
    Check {
        /// The file to check [default: the --site setting, or site.toml]
        file: Option<PathBuf>,
    },
}

#[derive(Subcommand)]
enum Cards {
    /// Replace the catalogue with these Scryfall bulk files, all or nothing
    Import {
        /// A JSON array or JSON Lines, gzipped or not
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Go on even if a language or a fifth of the cards would be lost
        #[arg(long)]
        force: bool,
    },
    /// Download the catalogue from Scryfall and import it, all or nothing
    Sync {
        /// Download even if the catalogue is up to date, and go on even if cards or a language would be lost
        #[arg(long)]
        force: bool,
    },
}

#[tokio::main]
pub async fn run(Cli { command, settings }: Cli) -> ExitCode {
    let outcome = match command.unwrap_or(Command::Serve) {
        Command::Serve => commands::serve(settings).await,
        Command::Demo => commands::demo(settings).await,
        Command::Cards(Cards::Import { files, force }) => commands::import_cards(settings, files, force).await,
        Command::Cards(Cards::Sync { force }) => commands::sync_cards(settings, force).await,
        Command::Site(Site::Init { file }) => commands::init_site(settings, file),
        Command::Site(Site::Check { file }) => commands::check_site(settings, file),
        Command::Backup { file } => commands::backup(settings, file).await,
        Command::Db(Db::Copy { to }) => commands::copy_database(settings, to).await,
        Command::User(User::ResetPassword { name }) => commands::reset_password(settings, name).await,
        Command::User(User::MakeOwner { name }) => commands::make_owner(settings, name).await,
    };
    if let Err(error) = &outcome {
        eprintln!("Error: {error:#}");
    }
    if outcome.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
