import { expectAccessible } from "./support/axe";
import { button, member } from "./support/battles";
import { expect, open, test } from "./support/fixtures";

test(
  "a request is declined, sent again and accepted, and the friend removed",
  { tag: "@phone" },
  async ({ page, newVisitor }) => {
    const [ada, marco] = [await member(page, "Ada"), await member(await newVisitor(), "Marco")];
    await Promise.all([open(page, "/friends"), open(marco.page, "/friends")]);
    for (const answer of ["Decline", "Accept"]) {
      await page.getByLabel("A member’s name").fill(marco.name.toLowerCase());
      await button(page, "Send a request").click();
      await expect(button(page, "Withdraw")).toBeVisible();
      await button(marco.page, answer).click();
      await expect(button(page, "Withdraw")).toBeHidden();
    }
    await expect(marco.page.getByRole("list", { name: "Your friends" })).toContainText(ada.name);
    await expectAccessible(page);
    await button(page, "Remove").click();
    await button(page.getByRole("dialog"), "Remove").click();
    await expect(page.getByText("No friends here yet")).toBeVisible();
  },
);
