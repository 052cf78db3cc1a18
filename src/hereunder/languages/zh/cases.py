"""Chinese headers and status words in a table of cases."""

from hereunder.languages.cases import CaseColumns

CASE_COLUMNS = CaseColumns(
    headers={
        "id": "编号 序号 案例编号",
        "question": "问题 問題 咨询问题 咨询内容 提问",
        "answer": "回答 答案 答复 解答 回复 法律意见",
        "facts": "案情 事实 背景",
        "support": "原文 摘录 理由",
        "rests_on": "法律依据 法条 相关法条 依据",
        "date": "日期 答复日期 时间",
        "author": "作者 律师 承办人",
        "matter": "案件 案号 事项",
        "tags": "标签 关键词 分类 类别",
        "source": "来源 出处",
        "url": "链接 网址",
    },
    status_words="状态",
    approved="已?(?:批准|审核通过|通过|完成|结案|办结|定稿)|已(?:审核|答复|回复)|(?:现行)?有效|是",
    not_for_use="^草稿$|未批准|废止|作废|失效|无效|撤回|撤销|过时|待|不",
)
